//! Pattern tables: every arrangement of men in a window of eight squares has a weight, for the opening and the ending.

use super::View;
use crate::Score;
use checkers_core::bitboard::{Bitboard, squares};
use checkers_core::{Variant, VariantName};

pub const HEADER: &[u8] = b"checkers patterns 1\n";
/// Weights are stored in sixteenths of a point.
pub const SCALE: Score = 16;
const ARRANGEMENTS: usize = 6561;
const MOST_WINDOWS: usize = 18;
pub const TERMS: usize = MOST_WINDOWS * ARRANGEMENTS + 4 * 64 + 17 * 17 * 16;

static TERNARY: [u16; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits / 2] * 3 + (bits % 2) as u16;
        bits += 1;
    }
    table
};

/// Visits the index of each term that applies.
#[inline(always)]
pub fn visit_terms<V: Variant>(view: &View<V>, mut visit: impl FnMut(usize)) {
    let mut table = 0;
    let mut window = |corner: usize, mask: Bitboard, fold: u32| {
        let arrangement = |men: Bitboard| {
            let inside = men >> corner & mask;
            let rows = inside | inside >> fold;
            usize::from(TERNARY[(rows & 0xf | rows >> 12 & 0xf0) as usize])
        };
        visit(table * ARRANGEMENTS + arrangement(view.sets[0]) + 2 * arrangement(view.sets[2]));
        table += 1;
    };
    match V::NAME {
        VariantName::English => [0, 2, 4, 16, 18, 20, 32, 34, 36].into_iter().for_each(|at| window(at, 0x0a05_0a05, 8)),
        VariantName::Turkish => [0, 1, 2, 4, 5, 6, 16, 17, 18, 20, 21, 22, 32, 33, 34, 36, 37, 38]
            .into_iter()
            .for_each(|at| window(at, 0x0303_0303, 6)),
    }
    let rest = MOST_WINDOWS * ARRANGEMENTS;
    for set in [1, 3] {
        squares(view.sets[set]).for_each(|square| visit(rest + set * 64 + square.index()));
    }
    let [men, kings, their_men, their_kings] = view.sets.map(|set| set.count_ones() as usize);
    visit(rest + 256 + (men * 17 + their_men) * 16 + kings.min(3) * 4 + their_kings.min(3));
}

/// From 1 at the start to 0 on an empty board.
pub fn phase<V: Variant>(view: &View<V>) -> (Score, Score) {
    (view.sets.iter().map(|set| set.count_ones() as Score).sum(), 2 * V::PIECES_PER_SIDE as Score)
}

#[inline]
pub(super) fn evaluate<V: Variant>(weights: &[i16], view: &View<V>) -> Score {
    let (mut opening, mut ending) = (0, 0);
    visit_terms(view, |term| {
        opening += Score::from(weights[2 * term]);
        ending += Score::from(weights[2 * term + 1]);
    });
    let (pieces, most) = phase(view);
    view.material() + (opening * pieces + ending * (most - pieces)) / (most * SCALE)
}
