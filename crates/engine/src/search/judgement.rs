//! The human failings of the weaker levels.

use super::transposition::mix;
use crate::Score;

/// Both failings depend only on the position and the seed, so a search keeps to its mistakes as a person does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Judgement {
    /// The most by which a position is misjudged.
    pub noise: Score,
    /// The percentage of sacrifices that do not come to mind, for either side. Shots start with one.
    pub oversight: u32,
}

impl Judgement {
    #[inline(always)]
    pub fn error(self, seeded_key: u64) -> Score {
        if self.noise == 0 {
            return 0;
        }
        // The difference of two draws makes small errors common and large ones rare.
        let bits = mix(seeded_key);
        let draw = |shift: u32| ((bits >> shift & 0xffff) as Score * (self.noise + 1)) >> 16;
        draw(48) - draw(32)
    }

    #[inline(always)]
    pub fn overlooks(self, seeded_key: u64) -> bool {
        (mix(!seeded_key) >> 32) as u32 % 100 < self.oversight
    }
}
