//! Grows an opening book by drop-out expansion: the next position to search is the one that good play is likeliest
//! to reach. A line costs more for each move in it, and for each point that its moves give away. The side that follows
//! the book hardly gives any away, so its points cost most.

use crate::files;
use anyhow::Result;
use checkers_core::{Ballot, Color, Game, MoveList, Position, Variant, VariantName, with_variant};
use checkers_engine::book::Book;
use checkers_engine::score::points_per_logit;
use checkers_engine::{Engine, Limits, Line, NoClock, Score};
use checkers_matches::TableFolders;
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

/// How many moves of a position get a score.
const LINES: usize = 4;
/// How many times more a point costs when the side that follows the book gives it away.
const OWN_POINT_COST: Score = 3;
/// A line that is this clearly won or lost needs no book.
const DECISIVE: Score = 110;
/// In the first plies every move gets a score, since people play them all.
const FULL_PLIES: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    variant: VariantName,
    /// Stop once the book has so many positions
    #[arg(long)]
    positions: usize,
    /// The search of each position
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    /// The book to grow, which is saved as it grows. Without such a file it starts afresh [default: the engine's own]
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    tables: TableFolders,
}

pub fn run(args: &Args) -> Result<()> {
    with_variant!(args.variant, V => grow_file::<V>(args))
}

fn grow_file<V: Variant>(args: &Args) -> Result<()> {
    let file = args.file.clone().unwrap_or_else(|| files::bundled("books", V::NAME, "book"));
    let mut book = if file.exists() { Book::<V>::from_bytes(&files::read(&file)?)? } else { Book::default() };
    let mut engine = Engine::with_bundled_weights();
    args.tables.load()?.give_to(&mut engine);
    let progress = ProgressBar::new(args.positions as u64);
    while book.positions() < args.positions && grow(&mut book, &engine, args.nodes, args.positions) {
        files::write(&file, &book.to_bytes())?;
        progress.set_position(book.positions() as u64);
    }
    progress.finish_and_clear();
    eprintln!("{} has {} positions", file.display(), book.positions());
    Ok(())
}

/// Adds a batch of positions, if any are left to add.
fn grow<V: Variant>(book: &mut Book<V>, engine: &Engine<V>, nodes: u64, most: usize) -> bool {
    // A small batch soon acts on what its searches find; a large one spends less time on finding the edge.
    let batch = (book.positions() / 50).clamp(8, 512).min(most - book.positions());
    let search = |engine: &mut Engine<V>, &(position, plies): &(Position<V>, usize)| -> Vec<Line> {
        let legal = MoveList::of(&position).len();
        let lines = if plies < FULL_PLIES { legal } else { legal.min(LINES) };
        // Every move costs about as much as the best. A forced one takes the value of the position after it, which
        // costs no more to reach and so is searched next.
        let limits = Limits::nodes(if legal == 1 { nodes / 16 } else { nodes * lines as u64 / LINES as u64 });
        engine.forget();
        engine.analyse(&Game::new(position), limits, lines, &NoClock).map_or(Vec::new(), |report| report.lines)
    };
    let edge = cheapest_edge(book, batch);
    let found: Vec<_> = edge.par_iter().map_init(|| engine.clone(), search).collect();
    edge.iter().zip(&found).for_each(|((position, _), lines)| book.insert(position, lines));
    book.back_up();
    !edge.is_empty()
}

/// The positions just beyond the book that cost least to reach, and the plies that lead to each.
fn cheapest_edge<V: Variant>(book: &Book<V>, wanted: usize) -> Vec<(Position<V>, usize)> {
    let start = Position::<V>::start(Color::Black);
    let mut by_cost = BTreeMap::from([(0, Color::ALL.map(|follower| (start, follower, 0)).to_vec())]);
    let (mut seen, mut edge) = (HashSet::new(), Vec::new());
    while let Some((cost, positions)) = by_cost.pop_first() {
        for (position, follower, plies) in positions {
            let has_met = |seen: &HashSet<_>, follower: Color| {
                seen.contains(&(position, follower)) || seen.contains(&(position.colors_swapped(), !follower))
            };
            if has_met(&seen, follower) || position.outcome().is_some() {
                continue;
            }
            seen.insert((position, follower));
            let moves = book.moves(&position);
            let Some(best) = moves.first() else {
                edge.extend((!has_met(&seen, !follower)).then_some((position, plies)));
                if edge.len() == wanted {
                    return edge;
                }
                continue;
            };
            let choice = if moves.len() > 1 { choice_cost::<V>(best.value) } else { 0 };
            let point = if position.turn() == follower { OWN_POINT_COST } else { 1 };
            for entry in &moves {
                let next = (position.after_unchecked(entry.played), follower, plies + 1);
                // Nobody chooses a ballot's moves, so they cost nothing.
                if plies < FULL_PLIES && Ballot::any_reaches(&next.0) {
                    by_cost.entry(0).or_default().push(next);
                } else if entry.value.abs() < DECISIVE {
                    by_cost.entry(cost + choice + point * (best.value - entry.value)).or_default().push(next);
                }
            }
        }
    }
    edge
}

/// What a ply with a choice adds to a line, in points. Games are won and lost where one side is hard pressed, so
/// those lines go deepest.
fn choice_cost<V: Variant>(value: Score) -> Score {
    3 - (3 * value.abs() / points_per_logit(V::NAME)).min(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_core::{English, Turkish};

    fn grown<V: Variant>(positions: usize) -> Book<V> {
        let (mut book, engine) = (Book::default(), Engine::with_bundled_weights());
        while book.positions() < positions {
            assert!(grow(&mut book, &engine, 2_000, positions));
        }
        book
    }

    #[test]
    fn an_english_book_covers_the_ballots_before_all_else() {
        let book = grown::<English>(260);
        assert!(Ballot::playable().all(|ballot| !book.moves(ballot.game().position()).is_empty()));
    }

    #[test]
    fn a_book_is_the_same_after_saving() {
        let book = grown::<Turkish>(150);
        let read = Book::<Turkish>::from_bytes(&book.to_bytes()).unwrap();
        let start = Position::start(Color::White);
        assert_eq!((read.positions(), read.moves(&start)), (150, book.moves(&start)));
        assert_eq!(cheapest_edge(&read, 50), cheapest_edge(&book, 50));
    }
}
