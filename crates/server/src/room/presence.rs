use super::{Attendance, NodeId};
use crate::protocol::Seat;
use crate::time::Millis;

/// Who is connected, over all nodes.
#[derive(Clone, Debug, Default)]
pub struct Presence {
    reports: Vec<Report>,
    /// When each seat was last known to be connected.
    last_seen: [Millis; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub node: NodeId,
    pub attendance: Attendance,
    pub at: Millis,
}

impl Presence {
    /// The latest report of each node that has anybody.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    pub fn on(&self, node: NodeId) -> Attendance {
        self.reports.iter().find(|report| report.node == node).map(|report| report.attendance).unwrap_or_default()
    }

    pub fn spectators(&self) -> u32 {
        self.reports.iter().map(|report| report.attendance.spectators).sum()
    }

    pub fn away_since(&self, seat: Seat) -> Option<Millis> {
        let online = self.reports.iter().any(|report| report.attendance.seats[seat as usize]);
        (!online).then_some(self.last_seen[seat as usize])
    }

    pub(super) fn record(&mut self, report: Report) {
        self.last_seen = Seat::ALL.map(|seat| self.away_since(seat).unwrap_or(report.at));
        self.reports.retain(|earlier| earlier.node != report.node);
        if report.attendance != Attendance::default() {
            self.reports.push(report);
        }
    }
}
