//! The human failings of the weaker levels.

use super::transposition::mix;
use crate::Score;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Judgement {
    /// The most by which a move is misjudged.
    pub noise: Score,
    /// The percentage of sacrifices that do not come to mind when looking ahead, for either side. Shots start with one.
    pub oversight: u32,
}

impl Judgement {
    /// Small errors are common and large ones rare. They apply to whole moves: errors at the leaves would
    /// make the search give pieces away, since a forced capture leaves the other side fewer lucky draws.
    pub fn error(self, random: &mut fastrand::Rng) -> Score {
        random.i32(0..=self.noise) - random.i32(0..=self.noise)
    }

    /// It depends only on the position and the seed, so a deeper look does not cure it.
    #[inline(always)]
    pub fn overlooks(self, seeded_key: u64) -> bool {
        (mix(seeded_key) >> 32) as u32 % 100 < self.oversight
    }
}
