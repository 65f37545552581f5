//! The numbers behind levels 1 to 21. `docs/levels.md` has what they measure.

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
    rung(1, 900, 100),
    rung(1, 600, 100),
    rung(1, 420, 100),
    rung(1, 300, 100),
    rung(20, 250, 100),
    rung(40, 210, 95),
    rung(60, 170, 90),
    rung(90, 140, 80),
    rung(130, 115, 70),
    rung(200, 95, 60),
    rung(300, 80, 50),
    rung(450, 65, 40),
    rung(700, 50, 30),
    rung(1_000, 38, 20),
    rung(1_600, 26, 10),
    rung(2_500, 15, 5),
    rung(4_500, 6, 0),
    rung(10_000, 0, 0),
    rung(25_000, 0, 0),
    rung(70_000, 0, 0),
    rung(200_000, 0, 0),
];

static TURKISH: [Rung; RUNGS] = [
    rung(1, 900, 100),
    rung(1, 600, 100),
    rung(1, 420, 100),
    rung(1, 300, 100),
    rung(20, 250, 100),
    rung(40, 210, 95),
    rung(60, 170, 90),
    rung(90, 140, 80),
    rung(130, 115, 70),
    rung(200, 95, 60),
    rung(300, 80, 50),
    rung(450, 65, 40),
    rung(700, 50, 30),
    rung(1_000, 38, 20),
    rung(1_600, 26, 10),
    rung(2_500, 15, 5),
    rung(4_500, 6, 0),
    rung(10_000, 0, 0),
    rung(25_000, 0, 0),
    rung(70_000, 0, 0),
    rung(200_000, 0, 0),
];
