use crate::{Clock, Limits};

/// Counts nodes, and says when a search has used what it was given.
pub struct Budget<'a> {
    clock: &'a dyn Clock,
    deadline: f64,
    node_limit: u64,
    next_check: u64,
    pub nodes: u64,
    pub spent: bool,
}

impl<'a> Budget<'a> {
    /// About a tenth of a millisecond.
    const NODES_BETWEEN_CHECKS: u64 = 512;

    pub fn new(limits: Limits, clock: &'a dyn Clock) -> Self {
        Self {
            clock,
            deadline: limits.ms.map_or(f64::INFINITY, |ms| clock.now_ms() + ms),
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            next_check: 0,
            nodes: 0,
            spent: false,
        }
    }

    #[inline(always)]
    pub fn count(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes >= self.next_check {
            self.check();
        }
    }

    /// Lets a search have so many nodes whatever its limit, so that it has a move to give.
    pub fn grant(&mut self, nodes: u64) {
        self.next_check = self.nodes + nodes;
    }

    #[cold]
    #[inline(never)]
    pub fn check(&mut self) {
        self.spent = self.nodes >= self.node_limit || self.deadline.is_finite() && self.clock.now_ms() >= self.deadline;
        self.next_check = self.node_limit.min(self.nodes + Self::NODES_BETWEEN_CHECKS);
    }
}
