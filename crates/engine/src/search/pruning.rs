//! Searching less where it is unlikely to matter.

use super::Search;
use super::depth::Depth;
use super::exchange::is_threatened;
use super::node::Node;
use super::transposition::{Bound, Entry};
use crate::Score;
use crate::evaluation::material_lead;
use crate::score::DECIDED;
use checkers_core::{Move, Variant};

/// The most plies left at which a node can be hopeless.
const HOPELESS_DEPTH: Depth = Depth::new(7);

impl<V: Variant> Search<'_, V> {
    /// Guesses whether a full search would reach beta, where something cheaper says so by a wide margin.
    #[inline(always)]
    pub(super) fn prune(
        &mut self,
        node: &Node<V>,
        depth: Depth,
        beta: Score,
        evaluation: Score,
        entry: Option<Entry>,
    ) -> Option<Score> {
        let tuning = self.tuning;
        let spare = evaluation - tuning.futility * depth.plies() - beta;
        let is_safe = || spare >= tuning.threat_futility || !is_threatened(&node.position);
        if depth.plies() <= tuning.futility_depth && spare >= 0 && is_safe() {
            return Some((evaluation + beta) / 2);
        }
        if tuning.razor > 0 && depth.plies() == 1 && evaluation + tuning.razor < beta {
            return Some(evaluation);
        }
        let (shallow, raised) = (depth.percent(40), beta + tuning.probcut);
        let refuted =
            entry.is_some_and(|entry| entry.depth >= shallow && entry.score < raised && entry.bound != Bound::AtLeast);
        if tuning.probcut > 0 && depth.plies() >= 4 && !refuted && evaluation >= beta - tuning.probcut {
            let score = self.search::<false>(node, shallow, raised - 1, raised);
            if score >= raised {
                return Some(if score > DECIDED { score } else { score - tuning.probcut });
            }
        }
        None
    }

    /// The most that a quiet move is likely to reach, if the side to move is so far behind that none would help.
    #[inline(always)]
    pub(super) fn quiet_ceiling(&self, depth: Depth, alpha: Score, evaluation: Score) -> Option<Score> {
        let ceiling = evaluation + self.tuning.hopeless * depth.plies();
        (self.tuning.hopeless > 0 && depth <= HOPELESS_DEPTH && ceiling <= alpha).then_some(ceiling)
    }

    /// Whether the sacrifice that leads to `child` brings too little back to reach alpha.
    #[inline(never)]
    pub(super) fn is_wasted(&mut self, node: &Node<V>, child: &Node<V>, evaluation: Score, alpha: Score) -> bool {
        let needed = material_lead(&node.position) + alpha - evaluation - self.tuning.exchange;
        self.tuning.exchange > 0 && alpha.abs() < DECIDED && self.exchange_reaches(&child.position, -needed)
    }

    /// Whether a choice among `count` moves such as this one is too narrow to cost depth.
    #[inline(always)]
    pub(super) fn is_forced(&self, count: usize, played: Move) -> bool {
        let most = if played.is_capture() { self.tuning.forced_captures.max(1) } else { 1 };
        self.tuning.forced_extension > 0 && count as i32 <= most
    }

    /// How many moves are tried before all but sacrifices are given up.
    #[inline(always)]
    pub(super) fn moves_in_order<const PV: bool>(&self, depth: Depth) -> usize {
        let late_moves = self.tuning.late_moves;
        if PV || late_moves == 0 { usize::MAX } else { (late_moves + depth.plies().pow(2)) as usize }
    }

    /// How many plies less the move with this number deserves.
    #[inline(always)]
    pub(super) fn reduction(&self, depth: Depth, number: usize) -> i32 {
        lateness(depth, number, self.tuning.reduction)
    }

    /// The same for a sacrifice. One that follows a capture may be the next blow of a shot.
    #[inline(always)]
    pub(super) fn sacrifice_reduction(&self, node: &Node<V>, depth: Depth, number: usize) -> i32 {
        let plies = lateness(depth, number, self.tuning.sacrifice_lateness) + self.tuning.sacrifice_reduction;
        if self.tuning.follow_up > 0 && node.follows_capture { plies / 2 } else { plies }
    }
}

/// ln(depth) × ln(number + 1) × `hundredths` of a ply, rounded.
#[inline(always)]
fn lateness(depth: Depth, number: usize, hundredths: i32) -> i32 {
    /// 16 ln(n), by whole-number arithmetic so that every platform searches alike.
    static LOGARITHMS: [i32; 64] = {
        let mut table = [0; 64];
        let mut n = 1;
        while n < 64 {
            table[n] = (n as u128).pow(16).ilog2() as i32 * 693 / 1000;
            n += 1;
        }
        table
    };
    let product = LOGARITHMS[depth.plies().min(63) as usize] * LOGARITHMS[(number + 1).min(63)];
    (product * hundredths / 256 + 50) / 100
}
