//! A position with the result that it should be judged to have, and the file that holds many.

use anyhow::{Result, ensure};
use checkers_core::Variant;
use checkers_engine::evaluation::View;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(Rust, packed(4))]
pub struct Sample {
    ours: u64,
    theirs: u64,
    kings: u64,
    /// For the side to move: 0 is a loss and 1 a win.
    pub target: f32,
}

const BYTES: usize = 28;

impl Sample {
    pub fn new<V: Variant>(view: &View<V>, target: f32) -> Self {
        let [men, kings, their_men, their_kings] = view.sets;
        Self { ours: men | kings, theirs: their_men | their_kings, kings: kings | their_kings, target }
    }

    /// `mirrored` exchanges left and right where that gives the same game, which doubles the data.
    pub fn view<V: Variant>(&self, mirrored: bool) -> View<V> {
        let Self { ours, theirs, kings, .. } = *self;
        let view = View::from_sets([ours & !kings, ours & kings, theirs & !kings, theirs & kings]);
        view.mirrored().filter(|_| mirrored).unwrap_or(view)
    }

    fn position(&self) -> (u64, u64, u64) {
        (self.ours, self.theirs, self.kings)
    }
}

/// Keeps each position once, with the mean of its targets, so that a fit does not learn the common ones by heart.
pub fn merged(mut samples: Vec<Sample>) -> Vec<Sample> {
    samples.sort_unstable_by_key(Sample::position);
    let mean = |same: &[Sample]| same.iter().map(|sample| sample.target).sum::<f32>() / same.len() as f32;
    samples.chunk_by(|a, b| a.position() == b.position()).map(|same| Sample { target: mean(same), ..same[0] }).collect()
}

/// Whether the sample's position is among those that [`merged`] gave.
pub fn is_among(sample: &Sample, merged: &[Sample]) -> bool {
    merged.binary_search_by_key(&sample.position(), Sample::position).is_ok()
}

pub fn save(path: &Path, samples: &[Sample]) -> Result<()> {
    let mut bytes = Vec::with_capacity(samples.len() * BYTES);
    for &Sample { ours, theirs, kings, target } in samples {
        bytes.extend([ours, theirs, kings].map(u64::to_le_bytes).as_flattened());
        bytes.extend(target.to_le_bytes());
    }
    crate::files::write(path, &bytes)
}

pub fn load(paths: &[impl AsRef<Path>]) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for path in paths {
        let bytes = crate::files::read(path.as_ref())?;
        let (records, rest) = bytes.as_chunks::<BYTES>();
        ensure!(rest.is_empty(), "{} is not a file of samples", path.as_ref().display());
        samples.extend(records.iter().map(|record| {
            let (sets, target) = record.as_chunks::<8>();
            let [ours, theirs, kings] = [0, 1, 2].map(|index| u64::from_le_bytes(sets[index]));
            Sample { ours, theirs, kings, target: f32::from_le_bytes(std::array::from_fn(|index| target[index])) }
        }));
    }
    Ok(samples)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_position_is_kept_once_with_its_mean_target() {
        let sample = |kings, target| Sample { ours: 1, theirs: 4, kings, target };
        let samples = vec![sample(0, 0.25), sample(1, 1.0), sample(0, 0.75)];
        assert_eq!(merged(samples), [sample(0, 0.5), sample(1, 1.0)]);
    }
}
