//! Chooses the openings of the Legend levels.

use anyhow::Result;
use checkers_core::{Color, Game, Position, Variant, VariantName, with_variant};
use checkers_engine::score::points_per_logit;
use checkers_engine::{Engine, Limits, NoClock, Score};
use std::path::PathBuf;

const OPENINGS: usize = 120;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    variant: VariantName,
    /// The search that grades each opening
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
    #[arg(long, default_value = "crates/engine/openings")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let list = with_variant!(args.variant, V => graded_openings::<V>(args.nodes));
    crate::files::write(&args.folder.join(format!("{}.tsv", args.variant)), list.as_bytes())
}

/// From a clear edge for White, who is to move, down to an uphill game that can still be held.
fn graded_openings<V: Variant>(nodes: u64) -> String {
    const GRADES: usize = 12;
    let logit = points_per_logit(V::NAME);
    let (hardest, easiest) = (-logit * 3 / 4, logit * 3 / 2);
    let grade = |score: Score| {
        (hardest..easiest).contains(&score).then(|| (score - hardest) as usize * GRADES / (easiest - hardest) as usize)
    };
    let mut engine = Engine::<V>::with_bundled_weights();
    let mut chosen: Vec<(Score, Position<V>)> = Vec::new();
    for seed in 0.. {
        let has_room = |score| {
            grade(score).is_some()
                && chosen.iter().filter(|(other, _)| grade(*other) == grade(score)).count() < OPENINGS / GRADES
        };
        let plies = 4 + seed as usize % (V::PIECES_PER_SIDE as usize / 2);
        let Some((position, glance)) = engine.random_opening(seed, plies, Limits::nodes(nodes / 50)) else { continue };
        let position = if position.turn() == Color::White { position } else { position.colors_swapped() };
        if !has_room(glance) || chosen.iter().any(|(_, other)| *other == position) {
            continue;
        }
        // A score that swings with the depth hides a shot, and would grade the opening by luck.
        engine.forget();
        let second_look = engine.analyse(&Game::new(position), Limits::nodes(nodes / 10), 1, &NoClock);
        if second_look.is_none_or(|report| (report.score() - glance).abs() > logit / 2) {
            continue;
        }
        let report = engine.analyse(&Game::new(position), Limits::nodes(nodes), 1, &NoClock);
        chosen.extend(report.map(|report| (report.score(), position)).filter(|&(score, _)| has_room(score)));
        if chosen.len() == OPENINGS {
            break;
        }
    }
    chosen.sort_by_key(|&(score, _)| -score);
    chosen.iter().map(|(score, position)| format!("{score}\t{position}\n")).collect()
}
