//! Chooses the next puzzle by how the last ones went.

use serde::Deserialize;
use std::collections::HashSet;

/// A puzzle does not come back within so many attempts, nor while its shown solution is among them all.
const REST: usize = 10;

/// A puzzle that could come next.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GradedPuzzle {
    /// Names it in links and stored progress.
    pub id: String,
    /// In the trainer's points: more is harder.
    pub difficulty: u32,
}

/// How a try at a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PuzzleResult {
    /// With no wrong move and no hint.
    Flawless,
    /// After a wrong move or a hint.
    Solved,
    /// The solution was shown.
    Shown,
}

/// A try at a puzzle.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PuzzleAttempt {
    /// The puzzle's.
    pub id: String,
    /// How it went.
    pub result: PuzzleResult,
}

/// The unsolved puzzle nearest to what the player can do. `attempts` are the latest, oldest first.
///
/// A flawless solution asks for one point more than that puzzle had, and a shown one for two less. Without
/// attempts, it is the median of the solved puzzles, so a newcomer starts with the easiest.
pub fn next_puzzle<'a>(
    puzzles: &'a [GradedPuzzle],
    solved: &[String],
    attempts: &[PuzzleAttempt],
) -> Option<&'a GradedPuzzle> {
    let solved: HashSet<_> = solved.iter().collect();
    let mut known: Vec<_> = puzzles.iter().filter(|puzzle| solved.contains(&puzzle.id)).map(|p| p.difficulty).collect();
    known.sort_unstable();
    let target = attempts.iter().fold(known.get(known.len() / 2).copied().unwrap_or(0), |target, attempt| {
        let Some(puzzle) = puzzles.iter().find(|puzzle| puzzle.id == attempt.id) else { return target };
        match attempt.result {
            PuzzleResult::Flawless => target.max(puzzle.difficulty.saturating_add(1)),
            PuzzleResult::Solved => target.min(puzzle.difficulty),
            PuzzleResult::Shown => target.min(puzzle.difficulty.saturating_sub(2)),
        }
    });
    let rests = |&(age, attempt): &(usize, &PuzzleAttempt)| age < REST || attempt.result == PuzzleResult::Shown;
    let resting: HashSet<_> = attempts.iter().rev().enumerate().filter(rests).map(|(_, attempt)| &attempt.id).collect();
    puzzles.iter().min_by_key(|puzzle| {
        let is_resting = resting.contains(&puzzle.id);
        (is_resting, solved.contains(&puzzle.id), puzzle.difficulty.abs_diff(target), puzzle.difficulty)
    })
}
