//! The principal-variation search of one position.

use super::Search;
use super::depth::Depth;
use super::moves::Effort;
use super::transposition::{Bound, Entry, key, mix};
use crate::Score;
use crate::endings::Wdl;
use crate::score::{DECIDED, DRAW, points_per_logit};
use checkers_core::{Game, MOVE_LIMIT_PLIES, Move, Position, Square, Variant};
use std::ops::ControlFlow;

/// A position and how the search came to it.
pub struct Node<V> {
    pub position: Position<V>,
    /// The side to move must capture.
    pub capturing: bool,
    /// Where the last move ended, and whether it captured. Copying that move whole would stall the processor.
    pub last_target: Square,
    pub follows_capture: bool,
    pub ply: usize,
    pub quiet_plies: u32,
    /// A threat has added a ply to this line already.
    past_horizon: bool,
}

impl<V: Variant> Node<V> {
    pub fn root(game: &Game<V>) -> Self {
        // A game that plays on past the limit is searched as if the limit were still far ahead.
        let quiet_plies = game.quiet_plies().min(if game.adjudicates() { MOVE_LIMIT_PLIES } else { FADE_FROM_PLIES });
        let position = *game.position();
        Self {
            position,
            capturing: position.can_capture(),
            last_target: Move::default().to,
            follows_capture: false,
            ply: 0,
            quiet_plies,
            past_horizon: false,
        }
    }

    #[inline(always)]
    pub fn child(&self, played: Move) -> Self {
        let position = self.position.after_unchecked(played);
        Self {
            position,
            capturing: position.can_capture(),
            last_target: played.to,
            follows_capture: played.is_capture(),
            ply: self.ply + 1,
            quiet_plies: if self.position.resets_counter(played) { 0 } else { self.quiet_plies + 1 },
            past_horizon: self.past_horizon,
        }
    }
}

/// A capture is played out so quickly that remembering it pays only with this much depth left.
const CAPTURES_REMEMBERED_FROM: Depth = Depth::new(4);
/// A shallower search is too short to tell that one move stands alone.
const SINGULAR_FROM: Depth = Depth::new(5);
/// From here on a lead fades toward the move limit's draw, so that the side ahead gets on with it.
const FADE_FROM_PLIES: u32 = 30;

impl<V: Variant> Search<'_, V> {
    /// `PV` nodes lie on the expected line: they have an open window, and are not pruned.
    pub(super) fn search<const PV: bool>(&mut self, node: &Node<V>, depth: Depth, alpha: Score, beta: Score) -> Score {
        let position = &node.position;
        self.budget.count(1);
        if PV {
            self.stacks.lines[node.ply].clear();
        }
        if self.budget.spent {
            return DRAW;
        }
        let (capturing, key) = (node.capturing, key(position));
        let result = match self.settled(node, key) {
            ControlFlow::Break(score) => return score,
            ControlFlow::Continue(result) => result,
        };
        let depth = depth.max(Depth::HORIZON);
        if depth == Depth::HORIZON && !capturing {
            let evaluation = faded(self.evaluate(position, key, result), node.quiet_plies);
            return self.at_horizon::<PV>(node, evaluation, alpha, beta);
        }

        // Near the move limit, a position's worth depends on the counter.
        let near_limit =
            node.quiet_plies > FADE_FROM_PLIES && node.quiet_plies + depth.plies() as u32 + 8 >= MOVE_LIMIT_PLIES;
        let table_key = if near_limit { key ^ mix(node.quiet_plies.into()) } else { key };
        let remembers = !capturing || depth >= CAPTURES_REMEMBERED_FROM;
        let entry = if remembers { self.memory.table.find(table_key, node.ply) } else { None };
        if let Some(entry) = entry.filter(|entry| !PV && entry.depth >= depth && entry.settles(alpha, beta)) {
            return entry.score;
        }
        let unfaded = match entry {
            _ if capturing => None,
            Some(entry) => Some(entry.evaluation),
            None => Some(self.evaluate(position, key, result)),
        };
        let evaluation = unfaded.map(|evaluation| faded(evaluation, node.quiet_plies));
        let mut effort = Effort { evaluation, ..Effort::plain(depth) };
        if let Some(evaluation) = evaluation.filter(|_| !PV && beta.abs() < DECIDED) {
            if let Some(score) = self.prune(node, depth, beta, evaluation, entry) {
                return score;
            }
            effort.quiet_ceiling = self.quiet_ceiling(depth, alpha, evaluation);
        }

        self.stacks.path.push(key);
        let start = self.stacks.moves.len();
        if capturing {
            self.push_captures(position);
        } else {
            self.stacks.moves.push_steps(position);
        }
        if effort.quiet_ceiling.is_none() {
            let remembered = entry.filter(|entry| self.put_first(start, entry.best));
            effort.has_favourite =
                remembered.is_some() || !capturing && self.put_first(start, self.stacks.killers[node.ply]);
            let singular = !capturing && remembered.is_some_and(|entry| self.is_singular(node, start, depth, entry));
            effort.extension = singular.into();
        }
        let (score, best) = self.try_moves::<PV>(node, start, effort, alpha, beta);
        self.stacks.moves.truncate(start);
        self.stacks.path.pop();

        if remembers && !self.budget.spent {
            let bound = match score {
                _ if score >= beta => Bound::AtLeast,
                _ if score <= alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            let evaluation = unfaded.unwrap_or_default();
            self.memory.table.store(table_key, node.ply, Entry { score, bound, depth, evaluation, best });
        }
        score
    }

    /// Where the tables know who wins, the evaluation only tells how far the winner has come.
    #[inline(always)]
    fn evaluate(&mut self, position: &Position<V>, key: u64, result: Option<Wdl>) -> Score {
        let evaluation = self.memory.evaluations.find_or(key, || self.evaluation.evaluate(position));
        let sure = 4 * points_per_logit(V::NAME);
        match result {
            Some(Wdl::Win) => sure + evaluation.max(0),
            Some(Wdl::Loss) => evaluation.min(0) - sure,
            _ => evaluation,
        }
    }

    /// The score of a position without a capture where the depth has run out. If a piece is about to be lost,
    /// the evaluation may be too kind, so the side to move must show how it saves the piece.
    #[inline(always)]
    fn at_horizon<const PV: bool>(&mut self, node: &Node<V>, evaluation: Score, alpha: Score, beta: Score) -> Score {
        let margin = self.tuning.threat_extension;
        // The levels that overlook shots overlook threats too.
        let looks = margin > 0 && self.judgement.oversight == 0 && !node.past_horizon;
        let matters = looks && evaluation > alpha && evaluation - margin < beta;
        if matters && self.stands_to_lose(&node.position, (evaluation - beta).max(1)) {
            self.search::<PV>(&Node { past_horizon: true, ..*node }, Depth::new(1), alpha, beta)
        } else {
            evaluation
        }
    }

    /// Whether the remembered move, which is first in the list, is the only good one.
    #[inline(always)]
    fn is_singular(&mut self, node: &Node<V>, start: usize, depth: Depth, entry: Entry) -> bool {
        let bar = entry.score - self.tuning.singular;
        let looks = self.tuning.singular > 0 && depth >= SINGULAR_FROM && self.stacks.moves.len() > start + 1;
        let trusted = entry.depth >= depth - 3 && entry.bound != Bound::AtMost && bar.abs() < DECIDED;
        // Far from the root, lines are not let grow further.
        looks
            && trusted
            && (node.ply as i32) < 3 * depth.plies() + 10
            && !self.any_reaches(node, start + 1, depth.percent(50), bar)
    }

    #[inline(never)]
    fn any_reaches(&mut self, node: &Node<V>, start: usize, depth: Depth, bar: Score) -> bool {
        self.try_moves::<false>(node, start, Effort::plain(depth), bar - 1, bar).0 >= bar
    }
}

#[inline(always)]
fn faded(evaluation: Score, quiet_plies: u32) -> Score {
    evaluation - evaluation * quiet_plies.saturating_sub(FADE_FROM_PLIES) as Score / 128
}
