use crate::score::{DECIDED, INFINITE};
use crate::search::{MAX_PLY, Search};
use crate::transposition::{Transpositions, key};
use crate::{Clock, Level, Limits, Score};
use checkers_core::{Game, Move, MoveList, Variant};
use std::marker::PhantomData;

/// How to choose a move. With no level and no limit, it is a second at full strength.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    pub level: Option<Level>,
    pub limits: Limits,
    /// Without a time limit, the same seed gives the same move.
    pub seed: u64,
}

/// A move, the play that is expected after it, and its score for the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub moves: Vec<Move>,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Best first, and never empty.
    pub lines: Vec<Line>,
    pub depth: u32,
    pub nodes: u64,
}

impl Report {
    pub fn best_move(&self) -> Move {
        self.lines[0].moves[0]
    }

    pub fn score(&self) -> Score {
        self.lines[0].score
    }
}

pub struct Engine<V> {
    table: Transpositions,
    variant: PhantomData<V>,
}

impl<V: Variant> Default for Engine<V> {
    fn default() -> Self {
        Self { table: Transpositions::default(), variant: PhantomData }
    }
}

impl<V: Variant> Engine<V> {
    /// `None` once the game is over.
    pub fn choose_move(&mut self, game: &Game<V>, request: Request, clock: &dyn Clock) -> Option<Report> {
        if game.outcome().is_some() {
            return None;
        }
        let mut limits = request.limits.and(request.level.map(Level::limits).unwrap_or_default());
        if limits == Limits::default() {
            limits = Limits::ms(1000.0);
        }
        let deadline = limits.ms.map_or(f64::INFINITY, |ms| clock.now_ms() + ms);
        self.table.reset(limits.nodes);
        let (root, earlier) = game.recent_positions().split_last()?;
        let mut search = Search {
            table: &mut self.table,
            clock,
            deadline,
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            noise: request.level.map_or(1, Level::noise),
            seed: fastrand::Rng::with_seed(request.seed).u64(..),
            path: earlier.to_vec(),
            moves: MoveList::default(),
            killers: [Move::default(); MAX_PLY],
            nodes: 0,
            stopped: false,
            root_best: None,
        };
        let (mut score, mut depth) = (0, 0);
        while depth < limits.depth.unwrap_or(100).clamp(1, 100) && Score::abs(score) < DECIDED {
            let found = search.node(root, depth as u8 + 1, 0, game.quiet_plies(), -INFINITE, INFINITE);
            if search.stopped {
                break;
            }
            (score, depth) = (found, depth + 1);
        }
        let (mut moves, nodes) = (vec![search.root_best?], search.nodes);
        let mut position = root.after(moves[0]);
        while moves.len() < depth as usize {
            let entry = *self.table.slot(key(&position));
            let next = MoveList::of(&position).get(usize::from(entry.best)).copied();
            let Some(next) = next.filter(|_| entry.key == key(&position)) else { break };
            moves.push(next);
            position = position.after(next);
        }
        Some(Report { lines: vec![Line { moves, score }], depth, nodes })
    }
}
