//! Alpha-beta with a transposition table. Captures are played out beyond the horizon.

use crate::score::{DECIDED, DRAW, INFINITE, WIN};
use crate::transposition::{Entry, Transpositions, key};
use crate::{Clock, Score, handmade};
use checkers_core::{MOVE_LIMIT_PLIES, Move, MoveList, Position, Variant};

pub const MAX_PLY: usize = 120;

pub struct Search<'a, V> {
    pub table: &'a mut Transpositions,
    pub clock: &'a dyn Clock,
    pub deadline: f64,
    pub node_limit: u64,
    pub noise: Score,
    pub seed: u64,
    /// The positions before the current one, in the game and then in the search.
    pub path: Vec<Position<V>>,
    pub moves: MoveList,
    pub killers: [Move; MAX_PLY],
    pub nodes: u64,
    pub stopped: bool,
    pub root_best: Option<Move>,
}

impl<V: Variant> Search<'_, V> {
    pub fn node(
        &mut self,
        position: &Position<V>,
        depth: u8,
        ply: usize,
        quiet: u32,
        mut alpha: Score,
        beta: Score,
    ) -> Score {
        self.nodes += 1;
        let out_of_time = self.nodes.is_multiple_of(1024) && self.clock.now_ms() >= self.deadline;
        self.stopped |= self.root_best.is_some() && (self.nodes >= self.node_limit || out_of_time);
        if self.stopped {
            return DRAW;
        }
        let capturing = position.can_capture();
        if !capturing && V::count_steps(position) == 0 {
            return ply as Score - WIN;
        }
        let repeated = self.path.iter().rev().take(quiet as usize).any(|earlier| earlier == position);
        if ply > 0 && (repeated || quiet >= MOVE_LIMIT_PLIES || !capturing && position.has_lone_kings()) {
            return DRAW;
        }
        let key = key(position);
        if depth == 0 && !capturing || ply == MAX_PLY {
            let error = ((key ^ self.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as Score % (2 * self.noise + 1);
            return handmade::evaluate(position) + error - self.noise;
        }
        let known = Some(*self.table.slot(key)).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| ply > 0 && entry.depth >= depth && entry.score.abs() < DECIDED)
            && (entry.at_least && entry.score >= beta || entry.at_most && entry.score <= alpha)
        {
            return entry.score;
        }

        let start = self.moves.len();
        self.moves.push_legal(position);
        let count = self.moves.len() - start;
        let killer = self.moves[start..].iter().position(|&played| played == self.killers[ply]);
        let first = known.map(|entry| usize::from(entry.best)).filter(|&index| index < count);
        let rest = (0..count).filter(|&index| Some(index) != first && Some(index) != killer);
        let (mut best, mut best_index, floor) = (-INFINITE, 0, alpha);
        self.path.push(*position);
        for index in first.into_iter().chain(killer.filter(|_| killer != first)).chain(rest) {
            let played = self.moves[start + index];
            let quiet = if position.resets_counter(played) { 0 } else { quiet + 1 };
            let score = -self.node(&position.after(played), depth.saturating_sub(1), ply + 1, quiet, -beta, -alpha);
            if self.stopped {
                break;
            }
            if score > best {
                (best, best_index, alpha) = (score, index, alpha.max(score));
            }
            if score >= beta {
                self.killers[ply] = played;
                break;
            }
        }
        if !self.stopped {
            if ply == 0 {
                self.root_best = Some(self.moves[start + best_index]);
            }
            *self.table.slot(key) =
                Entry { key, score: best, depth, best: best_index as u8, at_least: best > floor, at_most: best < beta };
        }
        self.path.pop();
        self.moves.truncate(start);
        best
    }
}
