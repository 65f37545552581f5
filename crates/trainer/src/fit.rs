//! Fits an evaluation to samples, by minimising cross-entropy with Adam.

use crate::network::Network;
use crate::patterns::Patterns;
use crate::sample::{self, Sample};
use anyhow::{Result, ensure};
use checkers_core::{Variant, VariantName, with_variant};
use checkers_engine::evaluation::{View, WIDTH_STEP, Weights, patterns};
use checkers_engine::score::points_per_logit;
use fastrand::Rng;
use std::path::PathBuf;

pub const WIDTH: usize = 128;
const BATCH: usize = 2048;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    pub variant: VariantName,
    /// The first layer's width, a multiple of 64; 0 fits pattern tables
    #[arg(long, default_value_t = WIDTH)]
    pub width: usize,
    /// Weights to go on from, whose width is kept [default: random ones]
    #[arg(long)]
    pub from: Option<PathBuf>,
    #[arg(long, default_value_t = 8)]
    pub epochs: usize,
    /// Where to write the weights
    #[arg(long)]
    pub out: PathBuf,
    /// Files of samples. The end of the last is held out, to measure the fit
    #[arg(required = true)]
    pub samples: Vec<PathBuf>,
}

pub trait Model<V> {
    const DECAY: f32;
    const RIDGE: f32;
    const RATE: f32;
    const LARGEST: f32;
    fn parameters(&mut self) -> &mut [f32];
    fn to_bytes(&self) -> Vec<u8>;
    /// Adds one sample's gradient, and returns its squared error.
    fn learn(&mut self, view: &View<V>, target: f32, gradient: &mut [f32]) -> f32;
}

/// The predicted result less the target, which is also the loss's derivative by the logit.
#[inline]
pub fn error_of<V: Variant>(view: &View<V>, logit: f32, target: f32) -> f32 {
    let material = view.material() as f32 / points_per_logit(V::NAME) as f32;
    1.0 / (1.0 + (-logit - material).clamp(-30.0, 30.0).exp()) - target
}

pub fn run(args: &Args) -> Result<()> {
    let mut samples = sample::load(&args.samples)?;
    ensure!(samples.len() >= 2 * BATCH, "{} samples are too few to fit", samples.len());
    ensure!(args.width.is_multiple_of(WIDTH_STEP), "the width must be a multiple of {WIDTH_STEP}");
    let mut random = Rng::with_seed(samples.len() as u64);
    let weights = with_variant!(args.variant, V => match &args.from {
        Some(path) => {
            let network = Network::from_weights(&Weights::from_bytes::<V>(&crate::files::read(path)?)?);
            fit::<V, _>(network, &mut samples, args.epochs, &mut random)
        }
        None if args.width == 0 => fit::<V, _>(Patterns(vec![0.0; 2 * patterns::TERMS]), &mut samples, args.epochs, &mut random),
        None => fit::<V, _>(Network::random::<V>(args.width, &mut random), &mut samples, args.epochs, &mut random),
    });
    crate::files::write(&args.out, &weights)
}

fn fit<V: Variant, M: Model<V>>(mut model: M, samples: &mut [Sample], epochs: usize, random: &mut Rng) -> Vec<u8> {
    // Positions of one game are alike, so whole games are held out.
    let (training, held_out) = samples.split_at_mut(samples.len() - (samples.len() / 20).min(50_000));
    let mut gradient = vec![0.0; model.parameters().len()];
    let (mut mean, mut variance) = (gradient.clone(), gradient.clone());
    let (mut step, steps) = (0, epochs * (training.len() / BATCH));
    let ridge =
        std::env::var("RIDGE").map_or(1.0, |r| r.parse().unwrap()) * M::RIDGE * BATCH as f32 / training.len() as f32;
    let mut training_error = 0.0;
    for _ in 0..epochs {
        random.shuffle(training);
        training_error = 0.0;
        for batch in training.chunks_exact(BATCH) {
            let errors =
                batch.iter().map(|sample| model.learn(&sample.view(random.bool()), sample.target, &mut gradient));
            training_error += f64::from(errors.sum::<f32>());
            step += 1;
            let rate = M::RATE * (step as f32 / 200.0).min(1.0) * (1.01 - step as f32 / steps as f32);
            let settled = 1.0 / (1.0 - 0.998f32.powi(step));
            for (((weight, gradient), mean), variance) in
                model.parameters().iter_mut().zip(&mut gradient).zip(&mut mean).zip(&mut variance)
            {
                // The tiny term keeps unused weights' averages from decaying into slow subnormal numbers.
                let slope = std::mem::take(gradient) + ridge * *weight + 1e-12;
                *mean += 0.1 * (slope - *mean);
                *variance += 0.002 * (slope * slope - *variance);
                let change = *mean / ((*variance * settled).sqrt() + 1e-4) + M::DECAY * *weight;
                *weight = (*weight - rate * change).clamp(-M::LARGEST, M::LARGEST);
            }
        }
    }
    let errors =
        held_out.iter().map(|sample| f64::from(model.learn(&sample.view(false), sample.target, &mut gradient)));
    eprintln!(
        "fitted {} positions: root mean square error {:.4}, held out {:.4}",
        training.len(),
        (training_error / training.len() as f64).sqrt(),
        (errors.sum::<f64>() / held_out.len() as f64).sqrt()
    );
    model.to_bytes()
}
