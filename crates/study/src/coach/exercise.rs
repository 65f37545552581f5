//! A player's own mistakes, set again at doubling intervals.

use checkers_core::{Game, Move, MoveList, Variant};
use checkers_engine::review::{Mark, theory_moves};
use checkers_engine::score::expected_result;
use checkers_engine::{Engine, Limits, NoClock};
use serde::Deserialize;

/// Right so many times running, after 1, 2, 4 and 8 days, an exercise is learnt.
const TIMES_TO_LEARN: u32 = 5;
const SEARCH: Limits = Limits { ms: None, nodes: Some(300_000), depth: None };
const MOST_ANSWERS: usize = 8;

/// One answer to an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Recall {
    /// The local date, in days since 1970.
    pub day: i32,
    /// At the first try, and without a hint.
    pub right: bool,
}

/// The day from which an exercise is due, or `None` once it is learnt. A new one is due on any day.
///
/// A wrong answer starts it again from the next day. A right one before it is due counts for nothing.
pub fn due_day(recalls: &[Recall]) -> Option<i32> {
    let mut in_order = recalls.to_vec();
    in_order.sort();
    let (mut due, mut run) = (0, 0);
    for Recall { day, right } in in_order {
        if !right {
            (due, run) = (day.saturating_add(1), 0);
        } else if day >= due && run < TIMES_TO_LEARN {
            (due, run) = (day.saturating_add(1 << run), run + 1);
        }
    }
    (run < TIMES_TO_LEARN).then_some(due)
}

/// The moves that a review would not mark, best first, apart from the `mistake` itself.
pub fn answers<V: Variant>(engine: &mut Engine<V>, game: &Game<V>, mistake: Move) -> Vec<Move> {
    let mut others = MoveList::of(game.position()).to_vec();
    others.retain(|&other| other != mistake);
    let Some(report) = engine.analyse_moves(game, &others, SEARCH, MOST_ANSWERS, &NoClock) else { return Vec::new() };
    let best = expected_result(V::NAME, report.score());
    let sound =
        report.lines.iter().filter(|line| Mark::for_loss(best - expected_result(V::NAME, line.score)).is_none());
    let mut answers: Vec<Move> = sound.map(|line| line.moves[0]).collect();
    let mut known = theory_moves(engine, game);
    known.retain(|other| *other != mistake && !answers.contains(other));
    answers.append(&mut known);
    answers
}
