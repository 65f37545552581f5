//! Positions that need no search: those that the rules or the endgame tables decide.

use super::node::Node;
use super::{MAX_PLY, Search};
use crate::Score;
use crate::endings::Wdl;
use crate::score::{DRAW, ENDING_WIN, WIN};
use crate::tables::material::MOST_PIECES;
use checkers_core::{MOVE_LIMIT_PLIES, Variant};
use std::ops::ControlFlow::{self, Break, Continue};

impl<V: Variant> Search<'_, V> {
    /// Breaks with the score, or goes on with the result if the tables know that but not how far off it is.
    #[inline(always)]
    pub(super) fn settled(&mut self, node: &Node<V>, key: u64) -> ControlFlow<Score, Option<Wdl>> {
        let (position, capturing) = (&node.position, node.capturing);
        if !capturing && !V::can_step(position) {
            return Break(node.ply as Score - WIN);
        }
        // What can be repeated once can be repeated twice, so the second time counts as the draw.
        let earlier = &self.stacks.path[self.stacks.path.len().saturating_sub(node.quiet_plies as usize)..];
        let repeated = node.quiet_plies >= 4 && earlier.rchunks_exact(2).any(|pair| pair[0] == key);
        if repeated || node.quiet_plies >= MOVE_LIMIT_PLIES || node.ply == MAX_PLY {
            return Break(DRAW);
        }
        if capturing || position.occupied().count_ones() > MOST_PIECES {
            return Continue(None);
        }
        self.settled_by_few_pieces(node)
    }

    /// Like the other rare steps it is kept out of line, which leaves WebAssembly more registers for the common ones.
    #[inline(never)]
    fn settled_by_few_pieces(&mut self, node: &Node<V>) -> ControlFlow<Score, Option<Wdl>> {
        let position = &node.position;
        if self.drawing_rules.is_some_and(|rules| rules.too_few_to_play_on(position)) {
            return Break(DRAW);
        }
        let Some(probe) = self.probe else { return Continue(None) };
        if let Some(verdict) = probe.verdict(position) {
            return Break(verdict.within(node.quiet_plies).score(node.ply));
        }
        match probe.quiet_result(position) {
            Some(Wdl::Draw) => Break(DRAW),
            // A move that resets the counter and keeps the win is progress. Of such wins, the plainest is best.
            Some(result) if node.quiet_plies == 0 => {
                let sign = if result == Wdl::Win { 1 } else { -1 };
                let lead = (sign * self.evaluation.evaluate(position)).clamp(0, 1_500);
                Break(sign * (ENDING_WIN + lead - node.ply as Score))
            }
            result => Continue(result),
        }
    }
}
