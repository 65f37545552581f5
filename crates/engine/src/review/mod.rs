//! Judges a move that was played: what it cost, and why.
//!
//! ```
//! use checkers_core::{English, Game};
//! use checkers_engine::review::{Cause, review_move};
//! use checkers_engine::{Engine, Limits, NoClock};
//!
//! let game = Game::<English>::new("B:WK2,K7,K11:BK18,K23,K31".parse()?);
//! let played = game.find_route("18-15")?.effect();
//! let review = review_move(&mut Engine::default(), &game, played, Limits::nodes(20_000), &NoClock).unwrap();
//! assert_eq!(review.fault.unwrap().cause, Cause::AllowsShot { won: 1, lost: 2 });
//! # Ok::<(), checkers_core::Error>(())
//! ```

mod cause;
mod exchange;
#[cfg(test)]
mod tests;
mod theory;

pub use cause::Cause;
pub use theory::theory_moves;

use crate::score::expected_result;
use crate::{Clock, Engine, Limits, Line};
use checkers_core::{Game, Move, MoveList, Variant};

/// The most that one move of a review may take. The time keeps 60 plies under 10 s on a slow device.
pub const MOVE_LIMITS: Limits = Limits { ms: Some(140.0), nodes: Some(480_000), depth: None };

/// A search gets this many even when its time is up, so that a busy device still sees a plain shot.
const LEAST_NODES: u64 = 20_000;

/// A line is shown up to here, and on to the end of any exchange. Further on it is guesswork.
const SHOWN_PLIES: usize = 8;

/// How much a move cost, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// It gives away part of the position's worth.
    Inaccuracy,
    /// It puts the result in doubt.
    Mistake,
    /// It is likely to change the result.
    Blunder,
}

impl Mark {
    /// The mark for a loss in expected result, on which a draw is a half and a win is 1.
    /// The `calibrate` example of `checkers-study` measures the thresholds.
    pub fn for_loss(loss: f32) -> Option<Self> {
        match loss {
            0.27.. => Some(Self::Blunder),
            0.11.. => Some(Self::Mistake),
            0.05.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// How bad it was.
    pub mark: Mark,
    /// Why, as a player would say.
    pub cause: Cause,
}

/// Both lines start from the position before the move, and are scored for the side that made it.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveReview {
    /// The move, and the best play after it.
    pub played: Line,
    /// The same as `played` where nothing is better.
    pub best: Line,
    /// In expected result, from 0 to 1.
    pub loss: f32,
    /// `None` for a move that cost too little to be marked.
    pub fault: Option<Fault>,
}

/// Judges `played`, a legal move in `game`, or returns `None` once the game is over.
/// Its searches share `limits` between them. Where there are [`theory_moves`], only those can be called better.
pub fn review_move<V: Variant>(
    engine: &mut Engine<V>,
    game: &Game<V>,
    played: Move,
    limits: Limits,
    clock: &dyn Clock,
) -> Option<MoveReview> {
    let rivals = match theory_moves(engine, game) {
        known if known.contains(&played) => vec![played],
        known if known.is_empty() => MoveList::of(game.position()).to_vec(),
        known => known,
    };
    let mut search = |moves: &[Move], limits: Limits, lines: usize| {
        let report = engine.analyse_moves(game, moves, limits, lines, clock)?;
        if report.nodes >= LEAST_NODES || limits.ms.is_none() {
            return Some(report);
        }
        engine.analyse_moves(game, moves, Limits { ms: None, ..limits }.and(Limits::nodes(LEAST_NODES)), lines, clock)
    };
    let (quarter, half) = (share(limits, 4), share(limits, 2));
    let first = search(&rivals, quarter, 1)?;
    let rival = first.best_move();
    let best = first.lines.into_iter().next()?;
    let mut review = if rival == played {
        compare::<V>(best.clone(), best)
    } else {
        // Scores from different depths differ by themselves.
        let as_deep = quarter.and(Limits::depth(first.depth.max(1)));
        compare::<V>(search(&[played], as_deep, 1)?.lines.pop()?, best)
    };
    // No move is blamed on a first look: the two are searched again, side by side and deeper.
    if Mark::for_loss(review.loss).is_some() {
        let mut lines = search(&[rival, played], half, 2)?.lines;
        let own = lines.iter().position(|line| line.moves[0] == played)?;
        review = compare::<V>(lines.swap_remove(own), lines.pop()?);
    }
    complete(engine, game, &mut review.played.moves, clock);
    if review.best.moves[0] == played {
        review.best = review.played.clone();
    } else {
        complete(engine, game, &mut review.best.moves, clock);
    }
    for line in [&mut review.played, &mut review.best] {
        line.moves.truncate(exchange::pause_after(&line.moves, SHOWN_PLIES));
    }
    // Only now, so that the cause is true of the lines as they are shown.
    if let Some(mark) = Mark::for_loss(review.loss) {
        let cause = Cause::find(game, engine.verdict(game), &review.played, &review.best);
        review.fault = Some(Fault { mark, cause });
    }
    Some(review)
}

fn compare<V: Variant>(played: Line, rival: Line) -> MoveReview {
    let best = if rival.score > played.score { rival } else { played.clone() };
    let loss = expected_result(V::NAME, best.score) - expected_result(V::NAME, played.score);
    MoveReview { played, best, loss, fault: None }
}

fn share(limits: Limits, parts: u32) -> Limits {
    Limits {
        ms: limits.ms.map(|ms| ms / f64::from(parts)),
        nodes: limits.nodes.map(|nodes| nodes / u64::from(parts)),
        depth: limits.depth,
    }
}

/// Makes a line fit to be counted and played through. A search may break off its line anywhere,
/// even halfway through an exchange, or run it past a draw.
fn complete<V: Variant>(engine: &mut Engine<V>, game: &Game<V>, line: &mut Vec<Move>, clock: &dyn Clock) {
    const GLANCE: Limits = Limits { ms: None, nodes: Some(2_000), depth: None };
    let mut game = game.clone();
    let mut plies = 0;
    while game.outcome().is_none() {
        if plies == line.len() {
            if plies >= SHOWN_PLIES && !game.position().can_capture() {
                break;
            }
            line.extend(engine.analyse(&game, GLANCE, 1, clock).map(|report| report.best_move()));
        }
        game.play_move(line[plies]);
        plies += 1;
    }
    line.truncate(plies);
}
