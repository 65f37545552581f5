//! One search for every variant: `root` deepens it, and `node` is the principal-variation search below.

mod budget;
mod depth;
mod evaluations;
mod exchange;
mod history;
mod judgement;
mod moves;
mod node;
mod ordering;
mod pruning;
mod root;
mod settled;
mod transposition;

pub use budget::Budget;
pub use judgement::Judgement;
pub use root::Candidate;

use crate::endings::Probe;
use crate::evaluation::Evaluation;
use crate::{Limits, Tuning};
use checkers_core::{Game, Move, MoveList, Position, Rules, Variant};
use evaluations::Evaluations;
use history::History;
use transposition::{Transpositions, key};

const MAX_PLY: usize = 128;
pub const MAX_DEPTH: u32 = 100;

/// What one search hands on to the next.
#[derive(Clone, Default)]
pub struct Memory {
    table: Transpositions,
    evaluations: Evaluations,
    history: History,
    drawing_rules: Option<Rules>,
    /// The key of the position last searched, and the nodes that searches of it in a row have been given.
    effort: (u64, u64),
}

/// The rules that draw a game with few pieces, unless it plays on past the automatic draws.
pub fn drawing_rules<V: Variant>(game: &Game<V>) -> Option<Rules> {
    game.adjudicates().then_some(game.rules())
}

impl Memory {
    pub fn forget(&mut self) {
        self.table.forget();
        self.evaluations.forget();
        self.history.forget();
        self.effort = (0, 0);
    }

    pub fn prepare<V: Variant>(&mut self, game: &Game<V>, limits: Limits) {
        const NODES_PER_MS: f64 = 4_000.0;
        if std::mem::replace(&mut self.drawing_rules, drawing_rules(game)) != self.drawing_rules {
            self.forget();
        }
        let in_time = limits.ms.map(|ms| (ms * NODES_PER_MS) as u64);
        let to_depth = limits.depth.map(|depth| 64 << depth.min(32));
        let nodes = [limits.nodes, in_time, to_depth].into_iter().flatten().min().unwrap_or(u64::MAX);
        // An analysis that goes on in short steps needs as much room as one long search.
        let root = key(game.position());
        self.effort = (root, if self.effort.0 == root { self.effort.1.saturating_add(nodes) } else { nodes });
        self.table.prepare(self.effort.1);
    }
}

pub struct Search<'a, V> {
    pub memory: &'a mut Memory,
    pub evaluation: &'a mut Evaluation<V>,
    pub probe: Option<Probe<'a, V>>,
    pub drawing_rules: Option<Rules>,
    pub tuning: Tuning,
    pub judgement: Judgement,
    pub seed: u64,
    pub budget: Budget<'a>,
    pub stacks: Stacks,
}

impl<V: Variant> Search<'_, V> {
    #[inline(always)]
    fn push_captures(&mut self, position: &Position<V>) {
        // A position with thousands of chains takes the time of thousands of nodes.
        self.budget.count(self.stacks.moves.push_captures(position) as u64 / 4);
    }
}

/// What a search keeps for each ply.
pub struct Stacks {
    /// The keys of the positions before the current one, in the game and then in the search.
    path: Vec<u64>,
    moves: MoveList,
    /// Beside `moves`: the higher, the sooner a move is tried.
    ranks: Vec<i32>,
    /// The expected play from each ply, last move first.
    lines: Vec<Vec<Move>>,
    killers: [u16; MAX_PLY],
}

impl Stacks {
    pub fn new<V: Variant>(game: &Game<V>) -> Self {
        Self {
            path: game.recent_positions().iter().map(key).collect(),
            moves: MoveList::default(),
            ranks: Vec::new(),
            lines: vec![Vec::new(); MAX_PLY + 1],
            killers: [0; MAX_PLY],
        }
    }
}
