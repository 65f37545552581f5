use crate::protocol::{Seat, TimeControl};
use crate::time::Millis;

/// The two players' clocks for one round.
#[derive(Clone, Debug)]
pub struct Clock {
    left: [Millis; 2],
    increment: Millis,
    /// Whose time is passing, and since when.
    running: Option<(Seat, Millis)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        let in_millis = |seconds| Millis::from(seconds) * 1000;
        Self { left: [in_millis(control.seconds); 2], increment: in_millis(control.increment), running: None }
    }

    pub fn running(&self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }

    pub fn left(&self, seat: Seat, now: Millis) -> Millis {
        let spent = self.running.filter(|&(running, _)| running == seat).map_or(0, |(_, since)| now - since);
        (self.left[seat as usize] - spent).max(0)
    }

    /// When the running side's time is up.
    pub fn deadline(&self) -> Option<Millis> {
        self.running.map(|(seat, since)| since + self.left[seat as usize])
    }

    /// Charges the running side, and starts the clock of `next`, or nobody's.
    pub fn switch(&mut self, next: Option<Seat>, now: Millis) {
        if let Some(seat) = self.running() {
            self.left[seat as usize] = self.left(seat, now);
        }
        self.running = next.map(|seat| (seat, now));
    }

    pub fn add_increment(&mut self, seat: Seat) {
        self.left[seat as usize] += self.increment;
    }
}
