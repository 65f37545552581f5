//! The numbers behind levels 1 to 21. `docs/contributors/levels.md` has what they measure.

use crate::Score;
use checkers_core::VariantName;

pub const RUNGS: usize = 21;

#[derive(Clone, Copy)]
pub struct Rung {
    /// The first ply is always searched, whatever this is.
    pub nodes: u64,
    pub noise: Score,
    pub oversight: u32,
}

const fn rung(nodes: u64, noise: Score, oversight: u32) -> Rung {
    Rung { nodes, noise, oversight }
}

pub const fn of(variant: VariantName) -> &'static [Rung; RUNGS] {
    match variant {
        VariantName::English => &ENGLISH,
        VariantName::Turkish => &TURKISH,
    }
}

static ENGLISH: [Rung; RUNGS] = [
    rung(1, 600, 100),
    rung(2, 470, 100),
    rung(6, 345, 100),
    rung(15, 262, 100),
    rung(27, 210, 95),
    rung(46, 164, 90),
    rung(78, 121, 80),
    rung(120, 90, 70),
    rung(190, 61, 55),
    rung(260, 46, 43),
    rung(370, 33, 33),
    rung(530, 23, 23),
    rung(730, 17, 17),
    rung(1_080, 11, 10),
    rung(1_500, 6, 5),
    rung(2_050, 2, 2),
    rung(2_900, 0, 0),
    rung(4_800, 0, 0),
    rung(8_200, 0, 0),
    rung(19_000, 0, 0),
    rung(60_000, 0, 0),
];

static TURKISH: [Rung; RUNGS] = [
    rung(1, 740, 100),
    rung(2, 600, 100),
    rung(5, 455, 100),
    rung(10, 360, 100),
    rung(24, 268, 100),
    rung(42, 222, 96),
    rung(70, 172, 90),
    rung(122, 120, 78),
    rung(182, 85, 66),
    rung(245, 65, 56),
    rung(305, 51, 47),
    rung(400, 36, 37),
    rung(450, 28, 29),
    rung(490, 21, 22),
    rung(530, 15, 15),
    rung(600, 8, 8),
    rung(680, 3, 3),
    rung(840, 0, 0),
    rung(1_300, 0, 0),
    rung(2_200, 0, 0),
    rung(4_000, 0, 0),
];
