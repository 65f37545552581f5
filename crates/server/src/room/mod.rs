//! A room, as a pure function of its log. No I/O, and time is an argument.
//!
//! `decide` turns an action into a [`Change`] or a refusal, `apply` folds a committed [`Entry`] into the
//! state, and `view` shows the state to a page.

mod apply;
mod clock;
mod decide;
mod log;
mod presence;
#[cfg(test)]
mod tests;
mod view;

pub use decide::Act;
pub use log::{Attendance, Change, Entry, NodeId, Opening};

use crate::player::{Player, PlayerId};
use crate::protocol::{Offer, RoomKind, Rules, Seat};
use crate::time::Millis;
use checkers_core::{AnyGame, Color};
use clock::Clock;
use presence::Presence;
use std::collections::VecDeque;

#[derive(Clone, Debug)]
pub struct Room {
    uid: String,
    kind: RoomKind,
    rules: Rules,
    /// How many entries have been applied.
    version: u32,
    /// The time of the last one.
    active_at: Millis,
    /// The host, and then the guest if there is one.
    seats: Vec<Seated>,
    draws: u32,
    round: Round,
    presence: Presence,
}

#[derive(Clone, Debug)]
struct Seated {
    player: Player,
    wins: u32,
    /// The ids of their latest actions.
    applied: VecDeque<u64>,
    /// The times of their latest phrases.
    spoke_at: VecDeque<Millis>,
}

#[derive(Clone, Debug)]
struct Round {
    number: u32,
    started_at: Millis,
    game: AnyGame,
    clock: Option<Clock>,
    offer: Option<Offer>,
    /// The offers made since the last move, which may not be made again.
    offered: Vec<Offer>,
}

impl Seated {
    fn new(player: Player) -> Self {
        Self { player, wins: 0, applied: VecDeque::new(), spoke_at: VecDeque::new() }
    }
}

impl Round {
    fn new(number: u32, rules: Rules, now: Millis) -> Self {
        let game = AnyGame::new(rules.variant.into(), rules.first.into());
        Self { number, started_at: now, game, clock: rules.clock.map(Clock::new), offer: None, offered: Vec::new() }
    }
}

impl Room {
    /// The room after its first entry.
    pub fn open(opening: Opening, at: Millis) -> Self {
        let Opening { uid, kind, rules, host, guest } = opening;
        let seats = [Some(host), guest].into_iter().flatten().map(Seated::new).collect();
        let round = Round::new(1, rules, at);
        let mut room =
            Self { uid, kind, rules, version: 1, active_at: at, seats, draws: 0, round, presence: Presence::default() };
        room.start_round(1, at);
        room
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn active_at(&self) -> Millis {
        self.active_at
    }

    /// When the running clock falls.
    pub fn deadline(&self) -> Option<Millis> {
        self.round.clock.as_ref()?.deadline()
    }

    pub fn presence(&self) -> &Presence {
        &self.presence
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.seats.iter().position(|seated| seated.player.id == *player).map(|index| Seat::ALL[index])
    }

    pub fn has_free_seat(&self) -> bool {
        self.seats.len() < 2
    }

    fn in_play(&self) -> bool {
        !self.has_free_seat() && self.round.game.outcome().is_none()
    }

    /// Who makes this round's first move.
    fn opener(&self) -> Seat {
        if self.round.number % 2 == 1 { Seat::Host } else { Seat::Guest }
    }

    fn color_of(&self, seat: Seat) -> Color {
        let first = Color::from(self.rules.first);
        if seat == self.opener() { first } else { !first }
    }

    fn seat_with(&self, color: Color) -> Seat {
        if self.color_of(Seat::Host) == color { Seat::Host } else { Seat::Guest }
    }

    fn to_move(&self) -> Seat {
        self.seat_with(self.round.game.turn())
    }

    /// When the opponent of an absent player may claim the game.
    fn claimable_at(&self, absent: Seat, absence: Millis) -> Option<Millis> {
        let since = self.presence.away_since(absent).filter(|_| self.in_play())?;
        Some(since.max(self.round.started_at) + absence)
    }
}
