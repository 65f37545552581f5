//! Tunes the search's numbers by simultaneous perturbation (SPSA): all are nudged at once, one way for one player
//! and the other way for its opponent, and then move a little toward the player that won.

use crate::files;
use anyhow::{Context, Result, ensure};
use checkers_core::{Rules, Variant, VariantName, with_variant};
use checkers_engine::{Engine, Tuning};
use checkers_matches::{Dealer, Openings, Player, TableFolders, play_pair};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;

/// A number is nudged by this share of itself.
const NUDGE: f64 = 0.3;
/// At first, winning a pair by one point moves each number by this share of its nudge.
const FIRST_RATE: f64 = 0.03;
/// The rate has halved after so many pairs.
const HALF_RATE_PAIRS: f64 = 1_500.0;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    variant: VariantName,
    /// The search behind each move. 200,000 is about 50 ms of WebAssembly
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
    /// Stop once the file has seen so many pairs of games
    #[arg(long, default_value_t = 3_000)]
    pairs: u64,
    /// Where the games start. Turkish games from unbalanced openings mostly go to the favoured side, and tell less
    #[arg(long, value_enum, default_value_t = Openings::Unbalanced)]
    openings: Openings,
    /// Where the numbers are saved after each pair, and a run goes on from [default: target/VARIANT-tuning.json]
    #[arg(long)]
    file: Option<PathBuf>,
    /// The numbers to tune, by their names in tuning.rs. Those that are 0 stay so
    #[arg(default_values = ["aspiration", "reduction", "sacrifice_lateness", "futility", "probcut", "late_moves", "threat_extension", "threat_futility", "hopeless", "singular", "exchange", "razor"])]
    names: Vec<String>,
    #[command(flatten)]
    tables: TableFolders,
}

#[derive(Default, Serialize, Deserialize)]
struct State {
    pairs: u64,
    numbers: BTreeMap<String, f64>,
}

impl State {
    /// With each number nudged up or down by its sign.
    fn tuning(&self, variant: VariantName, signs: &[f64]) -> Tuning {
        self.numbers.iter().zip(signs).fold(Tuning::of(variant), |tuning, ((name, value), sign)| {
            tuning.with(name, (value * (sign * NUDGE).exp()).round().max(1.0) as u16).unwrap_or(tuning)
        })
    }

    /// `lead` is the points by which the player with these signs won a pair.
    fn learn(&mut self, signs: &[f64], lead: f64) {
        let rate = FIRST_RATE / (1.0 + self.pairs as f64 / HALF_RATE_PAIRS);
        for (value, sign) in self.numbers.values_mut().zip(signs) {
            *value *= (rate * lead * sign * NUDGE).exp();
        }
        self.pairs += 1;
    }
}

pub fn run(args: &Args) -> Result<()> {
    let file = args.file.clone().unwrap_or_else(|| format!("target/{}-tuning.json", args.variant).into());
    let mut state = State::default();
    if file.exists() {
        state =
            serde_json::from_slice(&files::read(&file)?).with_context(|| format!("cannot read {}", file.display()))?;
    }
    for name in &args.names {
        let value = Tuning::of(args.variant).get(name).with_context(|| format!("no number is called \"{name}\""))?;
        if value > 0 {
            state.numbers.entry(name.clone()).or_insert(value.into());
        }
    }
    ensure!(!state.numbers.is_empty(), "all those numbers are 0");
    let state = with_variant!(args.variant, V => tune::<V>(args, state, &file))?;
    state.numbers.iter().for_each(|(name, value)| println!("{name}={value:.0}"));
    Ok(())
}

fn tune<V: Variant>(args: &Args, state: State, file: &std::path::Path) -> Result<State> {
    let mut engine = Engine::<V>::with_bundled_weights();
    args.tables.load()?.give_to(&mut engine);
    let left = args.pairs.saturating_sub(state.pairs);
    let dealer = Dealer::<V>::new(args.openings, Rules::Standard, state.pairs)?;
    let (state, progress) = (Mutex::new(state), ProgressBar::new(left));
    dealer.take(left as usize).par_bridge().try_for_each(|(opening, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let now = state.lock().unwrap();
        let signs: Vec<f64> = now.numbers.keys().map(|_| if random.bool() { 1.0 } else { -1.0 }).collect();
        let mut players = [signs.clone(), signs.iter().map(|sign| -sign).collect()].map(|signs| {
            let mut engine = engine.clone();
            engine.set_tuning(now.tuning(V::NAME, &signs));
            Player::searching(engine, args.nodes)
        });
        drop(now);
        let half_points: usize = play_pair(&mut players, &opening, seed, true)?.half_points.iter().sum();
        let mut state = state.lock().unwrap();
        state.learn(&signs, half_points as f64 - 2.0);
        progress.inc(1);
        files::write(file, &serde_json::to_vec_pretty(&*state)?)
    })?;
    progress.finish_and_clear();
    Ok(state.into_inner()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_find_their_best_values_through_noisy_games() {
        let best = [("futility", 60.0), ("probcut", 20.0)];
        let mut state = State { pairs: 0, numbers: best.map(|(name, _)| (name.to_owned(), 35.0)).into() };
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3_000 {
            let signs = best.map(|_| if random.bool() { 1.0 } else { -1.0 });
            let [ours, theirs] = [signs, signs.map(|sign| -sign)].map(|signs| -> f64 {
                let tuning = state.tuning(VariantName::English, &signs);
                best.iter().map(|(name, value)| (f64::from(tuning.get(name).unwrap()) / value).ln().powi(2)).sum()
            });
            state.learn(&signs, (theirs - ours + 3.0 * (random.f64() - 0.5)).round());
        }
        assert!(
            best.iter().all(|(name, value)| (state.numbers[*name] / value - 1.0).abs() < 0.2),
            "{:?}",
            state.numbers
        );
    }
}
