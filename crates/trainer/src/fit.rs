//! Fits an evaluation to samples, by minimising cross-entropy with Adam.

use crate::adam::Adam;
use crate::network::Network;
use crate::sample::{self, Sample};
use anyhow::{Result, bail, ensure};
use checkers_core::{Variant, VariantName, with_variant};
use checkers_engine::evaluation::{View, WIDTH_STEP, Weights};
use fastrand::Rng;
use std::path::PathBuf;

const WIDTH: usize = 256;
const BATCH: usize = 8192;
const RATE: f32 = 3e-3;
/// For weights that are good already, whose knowledge a large step would shake out.
const GENTLE_RATE: f32 = 1e-3;
/// For this share of a fit, at its end, the patterns are rounded and fixed, so that the rest can make up for the rounding.
const ROUNDED_SHARE: f32 = 0.06;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    pub variant: VariantName,
    /// The first layer's width, a multiple of 64. It is raised if the patterns need more [default: that of --from, or else 256]
    #[arg(long)]
    pub width: Option<usize>,
    /// Weights to go on from [default: random ones]
    #[arg(long)]
    pub from: Option<PathBuf>,
    #[arg(long, default_value_t = 8)]
    pub epochs: usize,
    /// The learning rate at its peak
    #[arg(long, default_value_t = RATE)]
    pub rate: f32,
    /// Where to write the weights
    #[arg(long)]
    pub out: PathBuf,
    /// Files of samples. The end of the last is held out, to measure the fit
    #[arg(required = true)]
    pub samples: Vec<PathBuf>,
}

impl Args {
    /// The fit that ends a round of training.
    pub fn of_round(variant: VariantName, from: Option<PathBuf>, out: PathBuf, samples: Vec<PathBuf>) -> Self {
        let (epochs, rate) = if from.is_some() { (3, GENTLE_RATE) } else { (8, RATE) };
        Self { variant, width: None, from, epochs, rate, out, samples }
    }
}

pub fn run(args: &Args) -> Result<()> {
    with_variant!(args.variant, V => fit_files::<V>(args))
}

fn fit_files<V: Variant>(args: &Args) -> Result<()> {
    let (mut training, held_out) = hold_out(sample::load(&args.samples)?)?;
    let from = args.from.as_deref().map(|path| anyhow::Ok(Weights::from_bytes::<V>(&crate::files::read(path)?)?));
    let from = from.transpose()?;
    let width = args.width.or(from.as_ref().map(|weights| weights.width)).unwrap_or(WIDTH);
    ensure!(width > 0 && width.is_multiple_of(WIDTH_STEP), "the width must be a multiple of {WIDTH_STEP}");
    let width = width.max(View::<V>::PATTERN_UNITS.next_multiple_of(WIDTH_STEP));
    let mut random = Rng::with_seed(training.len() as u64);
    let mut network = match from {
        Some(weights) if weights.width > width => bail!("weights of width {} cannot be narrowed", weights.width),
        Some(weights) => Network::from_weights::<V>(&weights).widened::<V>(width, &mut random),
        None => Network::random::<V>(width, &mut random),
    };
    fit::<V>(&mut network, &mut training, &held_out, args.epochs, args.rate, &mut random);
    crate::files::write(&args.out, &network.to_weights::<V>().to_bytes::<V>())
}

/// The samples to learn from, and those to measure by. Positions of one game are alike, so whole games are held out,
/// less the positions that other games reach too.
fn hold_out(mut samples: Vec<Sample>) -> Result<(Vec<Sample>, Vec<Sample>)> {
    let mut held_out = samples.split_off(samples.len() - (samples.len() / 20).min(50_000));
    let training = sample::merged(samples);
    held_out.retain(|sample| !sample::is_among(sample, &training));
    ensure!(training.len() >= BATCH, "{} different positions are too few to fit", training.len());
    ensure!(!held_out.is_empty(), "the last file only repeats earlier positions, so none is left to measure by");
    Ok((training, held_out))
}

/// Returns the root mean square error on the samples that were held out.
pub fn fit<V: Variant>(
    model: &mut Network,
    training: &mut [Sample],
    held_out: &[Sample],
    epochs: usize,
    peak_rate: f32,
    random: &mut Rng,
) -> f64 {
    let mut gradient = vec![0.0; model.parameters.len()];
    let mut optimisers = Vec::from(model.limits::<V>().map(|(part, largest)| (Adam::new(part.len(), largest), part)));
    let (mut step, steps) = (0, epochs * (training.len() / BATCH));
    let mut training_error = 0.0;
    for _ in 0..epochs {
        random.shuffle(training);
        training_error = 0.0;
        for batch in training.chunks_exact(BATCH) {
            if step == steps - (steps as f32 * ROUNDED_SHARE).ceil() as usize {
                model.round_patterns::<V>();
                optimisers.retain(|(_, part)| *part != model.patterns::<V>());
            }
            let errors =
                batch.iter().map(|sample| model.learn(&sample.view::<V>(random.bool()), sample.target, &mut gradient));
            training_error += f64::from(errors.sum::<f32>());
            step += 1;
            let rate = peak_rate * (step as f32 / 200.0).min(1.0) * (1.01 - step as f32 / steps as f32);
            for (adam, part) in &mut optimisers {
                adam.step(&mut model.parameters[part.clone()], &mut gradient[part.clone()], rate);
            }
        }
    }
    let errors =
        held_out.iter().map(|sample| f64::from(model.learn(&sample.view::<V>(false), sample.target, &mut gradient)));
    let held_out_error = (errors.sum::<f64>() / held_out.len() as f64).sqrt();
    eprintln!(
        "fitted {} positions: root mean square error {:.4}, held out {held_out_error:.4}",
        training.len(),
        (training_error / training.len() as f64).sqrt(),
    );
    held_out_error
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_core::English;

    fn sample(men: u64) -> Sample {
        Sample::new(&View::<English>::from_sets([men, 0, 0, 0]), 0.5)
    }

    #[test]
    fn a_position_that_is_learnt_is_not_held_out() {
        let (training, held_out) = hold_out((1..=9_500).chain(9_002..=9_501).map(sample).collect()).unwrap();
        assert_eq!((training.len(), held_out), (9_500, vec![sample(9_501)]));
    }

    #[test]
    fn samples_that_leave_too_little_to_learn_or_to_measure_by_are_refused() {
        let error = |last| hold_out((1..=last).cycle().take(10_000).map(sample).collect()).unwrap_err().to_string();
        assert!(error(100).starts_with("100 different positions are too few"));
        assert!(error(9_500).contains("none is left to measure by"));
    }

    #[test]
    fn fitting_learns_from_self_play_and_survives_quantising() {
        let (mut random, mut samples) = (Rng::with_seed(1), Vec::new());
        let mut engine = checkers_engine::Engine::<English>::default();
        while samples.len() < 18_000 {
            crate::self_play::play_game(&mut engine, 30, 0, &mut random, &mut samples);
        }
        let mut network = Network::random::<English>(WIDTH_STEP, &mut random);
        let (mut training, held_out) = hold_out(samples).unwrap();
        let mut error_after = |network: &mut Network, epochs| {
            fit::<English>(network, &mut training, &held_out, epochs, RATE, &mut random)
        };
        let (before, after) = (error_after(&mut network, 0), error_after(&mut network, 12));
        assert!(after < before, "{before} became {after}");
        let quantised = error_after(&mut Network::from_weights::<English>(&network.to_weights::<English>()), 0);
        assert!((quantised - after).abs() < 0.002, "{after} became {quantised}");
    }
}
