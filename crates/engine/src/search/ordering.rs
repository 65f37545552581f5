//! Trying the likeliest move first: the remembered one, the last refutation at this ply, those that save a
//! threatened piece, and then by history. Captures go by what they take.

use super::Search;
use super::depth::Depth;
use super::exchange::is_threatened;
use super::node::Node;
use super::transposition::tag;
use checkers_core::Variant;

/// What a captured man adds to a move's rank. A king adds half as much again.
const RANK_OF_A_MAN: i32 = 40_000;
/// The depth of a capture says little, since most lie beyond the horizon.
const CAPTURE_BONUS: i32 = 600;

impl<V: Variant> Search<'_, V> {
    /// Brings the move with this tag to `start`, if there is one.
    #[inline(always)]
    pub(super) fn put_first(&mut self, start: usize, wanted: u16) -> bool {
        let moves = &mut self.stacks.moves[start..];
        if wanted == 0 {
            return false;
        }
        // A loop, because WebAssembly builds leave `position` as a call.
        for at in 0..moves.len() {
            if tag(moves[at]) == wanted {
                moves.swap(0, at);
                return true;
            }
        }
        false
    }

    /// Ranks the moves from `index` on. It is put off until they are needed, since the first move often settles a node.
    #[inline(never)]
    pub(super) fn rank(&mut self, node: &Node<V>, index: usize) {
        let (position, stacks) = (&node.position, &mut self.stacks);
        let (moves, killer) = (&stacks.moves[index..], stacks.killers[node.ply]);
        let threatened = !node.capturing && self.tuning.rescue > 0 && is_threatened(position);
        if stacks.ranks.len() < stacks.moves.len() {
            stacks.ranks.resize(stacks.moves.len(), 0);
        }
        for (rank, &played) in stacks.ranks[index..].iter_mut().zip(moves) {
            *rank = self.memory.history.rank(position.turn(), node.last_target, played);
            if node.capturing {
                let halves = 2 * played.captured.count_ones() + (played.captured & position.kings()).count_ones();
                *rank += halves as i32 * (RANK_OF_A_MAN / 2);
            } else if tag(played) == killer {
                *rank = i32::MAX;
            } else if threatened && !position.after_unchecked(played).can_capture() {
                *rank += self.tuning.rescue;
            }
        }
    }

    /// Brings the most promising of the untried moves to `index`. Most nodes need only one or two.
    #[inline(always)]
    pub(super) fn pick(&mut self, index: usize) {
        let ranks = &mut self.stacks.ranks[index..self.stacks.moves.len()];
        let (mut best, mut best_rank) = (0, ranks[0]);
        for (offset, &rank) in ranks.iter().enumerate().skip(1) {
            if rank > best_rank {
                (best, best_rank) = (offset, rank);
            }
        }
        ranks.swap(0, best);
        self.stacks.moves.swap(index, index + best);
    }

    /// The refutation is the move after those that `failed`.
    #[inline(never)]
    pub(super) fn learn_from_refutation(&mut self, node: &Node<V>, failed: std::ops::Range<usize>, depth: Depth) {
        let refutation = self.stacks.moves[failed.end];
        let bonus = if !refutation.is_capture() {
            self.stacks.killers[node.ply] = tag(refutation);
            (150 * depth.plies()).min(1_600)
        } else if failed.is_empty() {
            return;
        } else {
            CAPTURE_BONUS
        };
        let side = node.position.turn();
        self.memory.history.reward(side, node.last_target, refutation, bonus);
        for &played in &self.stacks.moves[failed] {
            self.memory.history.reward(side, node.last_target, played, -bonus);
        }
    }
}
