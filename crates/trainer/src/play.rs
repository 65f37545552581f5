//! Self-play on all cores, saved in parts so that a run that is cut off loses little.

use crate::{files, sample, self_play};
use anyhow::{Result, ensure};
use checkers_core::{Variant, VariantName, with_variant};
use checkers_engine::Engine;
use checkers_matches::TableFolders;
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

const PART_POSITIONS: usize = 100_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    pub variant: VariantName,
    /// The weights that play [default: the handmade evaluation]
    #[arg(long)]
    pub weights: Option<PathBuf>,
    #[command(flatten)]
    pub effort: Effort,
    #[command(flatten)]
    pub tables: TableFolders,
    /// The folder for the files of samples. Those that it has already are kept
    #[arg(long)]
    pub out: PathBuf,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Effort {
    /// The search behind each move and its label
    #[arg(long, default_value_t = 5_000)]
    pub nodes: u64,
    /// How many positions to label
    #[arg(long, default_value_t = 2_000_000)]
    pub positions: usize,
    /// End each game once only so many pieces are left, to spend the time on openings and middle games
    #[arg(long, default_value_t = 0, value_name = "PIECES")]
    pub until: u32,
}

pub fn run(args: &Args) -> Result<Vec<PathBuf>> {
    with_variant!(args.variant, V => play::<V>(args))
}

fn play<V: Variant>(args: &Args) -> Result<Vec<PathBuf>> {
    let Effort { nodes, positions, until } = args.effort;
    let pieces = 2 * V::PIECES_PER_SIDE;
    ensure!(until < pieces, "--until must be less than the {pieces} pieces that a game starts with");
    std::fs::create_dir_all(&args.out)?;
    let weights = args.weights.as_deref().map(files::read).transpose()?;
    let mut engine = Engine::<V>::default();
    if let Some(file) = &weights {
        engine.load_weights(file)?;
    }
    args.tables.load()?.give_to(&mut engine);

    let part = |number| args.out.join(format!("{number:03}.samples"));
    let parts: Vec<PathBuf> = (0..positions.div_ceil(PART_POSITIONS)).map(part).collect();
    let progress = ProgressBar::new(parts.len() as u64);
    parts.par_iter().try_for_each(|path| {
        if !path.exists() {
            let mut seed = DefaultHasher::new();
            (path, &weights).hash(&mut seed);
            let (mut engine, mut samples, mut random) =
                (engine.clone(), Vec::new(), fastrand::Rng::with_seed(seed.finish()));
            while samples.len() < PART_POSITIONS.min(positions) {
                self_play::play_game(&mut engine, nodes, until, &mut random, &mut samples);
            }
            sample::save(path, &samples)?;
        }
        progress.inc(1);
        anyhow::Ok(())
    })?;
    progress.finish_and_clear();
    Ok(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_that_would_end_before_they_start_are_refused() {
        let effort = Effort { nodes: 1, positions: 0, until: 24 };
        let out = std::env::temp_dir();
        let args = Args { variant: VariantName::English, weights: None, effort, tables: TableFolders::default(), out };
        assert!(run(&args).unwrap_err().to_string().contains("less than the 24 pieces"));
    }
}
