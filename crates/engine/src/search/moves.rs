//! Tries a node's moves in turn, each as deeply as it deserves.

use super::Search;
use super::depth::Depth;
use super::node::Node;
use super::transposition::{key, tag};
use crate::Score;
use crate::score::{DECIDED, INFINITE};
use checkers_core::Variant;

/// How a node's moves are searched.
#[derive(Clone, Copy)]
pub struct Effort {
    pub depth: Depth,
    /// Unless a capture is pending.
    pub evaluation: Option<Score>,
    /// The first move in the list is known to be the likeliest.
    pub has_favourite: bool,
    /// The plies that the first move gains.
    pub extension: i32,
    /// The most that a quiet move is thought to reach, where only a sacrifice could reach alpha.
    pub quiet_ceiling: Option<Score>,
}

impl Effort {
    #[inline(always)]
    pub fn plain(depth: Depth) -> Self {
        Self { depth, evaluation: None, has_favourite: false, extension: 0, quiet_ceiling: None }
    }
}

impl<V: Variant> Search<'_, V> {
    /// Searches the listed moves from `start` on. Returns the best score, and the tag of the move if one beat alpha.
    #[inline(always)]
    pub(super) fn try_moves<const PV: bool>(
        &mut self,
        node: &Node<V>,
        start: usize,
        Effort { depth, evaluation, has_favourite, extension, quiet_ceiling }: Effort,
        mut alpha: Score,
        beta: Score,
    ) -> (Score, u16) {
        let count = self.stacks.moves.len() - start;
        let ahead = depth - i32::from(!self.is_forced(count, self.stacks.moves[start]));
        // After so many moves only sacrifices are tried, and their order is not worth finding.
        let ordered = if quiet_ceiling.is_some() { 0 } else { self.moves_in_order::<PV>(depth) };
        let ranked_from = usize::from(has_favourite);
        let (mut best, mut best_tag) = (quiet_ceiling.unwrap_or(-INFINITE), 0);
        for number in 0..count {
            if (ranked_from..ordered.min(count - 1)).contains(&number) {
                if number == ranked_from {
                    self.rank(node, start + number);
                }
                self.pick(start + number);
            }
            let played = self.stacks.moves[start + number];
            let child = node.child(played);
            let (ahead, mut reduction) = (if number == 0 { ahead + extension } else { ahead }, 0);
            // Until some move avoids a loss, each gets a full search.
            if best > -DECIDED && !played.is_capture() {
                let sacrifice = child.capturing;
                let overlooked = || self.judgement.oversight > 0 && self.overlooks(&child);
                let is_skipped = if sacrifice { overlooked() } else { number >= ordered };
                if is_skipped {
                    continue;
                }
                let lateness = if sacrifice {
                    self.sacrifice_reduction(node, depth, number)
                } else {
                    self.reduction(depth, number)
                };
                reduction = lateness - i32::from(PV);
                let is_last_ply = !PV && sacrifice && ahead - reduction <= Depth::HORIZON;
                if is_last_ply && evaluation.is_some_and(|now| self.is_wasted(node, &child, now, alpha)) {
                    continue;
                }
            }
            let mut score = alpha + 1;
            if reduction > 0 && ahead > Depth::HORIZON {
                score = -self.search::<false>(&child, ahead - reduction, -alpha - 1, -alpha);
            }
            if score > alpha && (!PV || number > 0) {
                score = -self.search::<false>(&child, ahead, -alpha - 1, -alpha);
            }
            if PV && score > alpha {
                score = -self.search::<true>(&child, ahead, -beta, -alpha);
            }
            if self.budget.spent {
                break;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_tag) = (score, tag(played));
                if PV {
                    self.stacks.lines.swap(node.ply, node.ply + 1);
                    self.stacks.lines[node.ply].push(played);
                }
                if score >= beta {
                    self.learn_from_refutation(node, start..start + number, depth);
                    break;
                }
            }
        }
        (best, best_tag)
    }

    /// Only weak levels ask, so it is kept out of line.
    #[inline(never)]
    fn overlooks(&self, child: &Node<V>) -> bool {
        self.judgement.overlooks(key(&child.position) ^ self.seed)
    }
}
