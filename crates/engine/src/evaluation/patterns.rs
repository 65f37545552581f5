//! What the windows of the board add to the network's first layer.

use super::View;
use super::windows::{Windows, visit_windows};
use bytemuck::cast;
use checkers_core::bitboard::Bitboard;
use checkers_core::{Color, Position, Variant};
use std::marker::PhantomData;
use std::sync::Arc;
use wide::{i8x16, i16x16};

/// A pattern adds to so many of the first layer's units.
pub const PATTERN_WIDTH: usize = 16;
/// A pattern's numbers count in steps of this size. Being coarse, they pack well.
pub const PATTERN_STEP: i16 = 16;
/// How far from 0 a pattern's number may be. All the windows that start on a rank then add up within a byte.
pub const LARGEST_PATTERN_NUMBER: i16 = 7;

/// No window starts on the last rank.
const STARTING_RANKS: usize = 7;

/// What the patterns add to the first layer's units, in steps. There is room for each rank to have units of its own.
pub type PatternSums = [i16x16; STARTING_RANKS];

impl<V: Variant> View<V> {
    /// How many of the first layer's units, the first ones, have patterns added to them.
    pub const PATTERN_UNITS: usize = Self::first_pattern_unit(STARTING_RANKS - 1) + PATTERN_WIDTH;

    /// The first of the units that a window adds to, by the rank that it starts on.
    #[inline(always)]
    pub const fn first_pattern_unit(rank: usize) -> usize {
        if Windows::of::<V>().units_by_rank { rank * PATTERN_WIDTH } else { 0 }
    }
}

/// Each pattern's numbers. As bytes, more stay in the cache.
#[derive(Clone)]
pub struct PatternTable<V>(Arc<[i8x16]>, PhantomData<V>);

impl<V: Variant> PatternTable<V> {
    /// With room for any 16-bit code in the last table, no look-up needs its bounds checked.
    const LENGTH: usize = Windows::of::<V>().last_table() + (1 << 16);

    pub fn new(numbers: &[i16]) -> Option<Self> {
        let rows = numbers.as_chunks::<PATTERN_WIDTH>().0;
        let bytes = |pattern| match pattern < View::<V>::PATTERNS {
            true => i8x16::from_i16x16_saturate(cast(rows[View::<V>::pattern_row(pattern)])),
            false => i8x16::ZERO,
        };
        (!rows.is_empty()).then(|| Self((0..Self::LENGTH).map(bytes).collect(), PhantomData))
    }

    /// Makes `units` hold the patterns of `position`, in place of those that they `held`.
    #[inline(always)]
    pub fn update(&self, position: &Position<V>, units: &mut [i16x16], held: &mut PatternSums) {
        let (windows, sums) = (Windows::of::<V>(), self.sums_by_rank(position));
        for (index, units) in units[..View::<V>::PATTERN_UNITS / PATTERN_WIDTH].iter_mut().enumerate() {
            let ranks = if windows.units_by_rank { &sums[index..=index] } else { &sums };
            let now = ranks.iter().fold(i16x16::ZERO, |now, &sum| now + i16x16::from_i8x16(sum));
            *units += (now - std::mem::replace(&mut held[index], now)) * PATTERN_STEP;
        }
    }

    #[inline(always)]
    fn sums_by_rank(&self, position: &Position<V>) -> [i8x16; STARTING_RANKS] {
        let seen = |side: Bitboard| match position.turn() {
            Color::White => side,
            // Turning the board over is quicker than turning it round.
            Color::Black if Windows::of::<V>().are_symmetric() => side.swap_bytes(),
            Color::Black => side.reverse_bits(),
        };
        let (table, mut sums) = (&self.0[..Self::LENGTH], [i8x16::ZERO; STARTING_RANKS]);
        let sides = [seen(position.ours()), seen(position.theirs())];
        visit_windows::<V>(sides, &mut |rank, pattern| sums[rank] += table[pattern]);
        sums
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_core::{English, Turkish};

    fn largest_sum<V: Variant>() -> i16 {
        let mut sums = [0; STARTING_RANKS];
        View::<V>::from_sets([0; 4]).visit_patterns(|rank, _| sums[rank] += LARGEST_PATTERN_NUMBER);
        sums.into_iter().max().unwrap()
    }

    #[test]
    fn the_windows_of_a_rank_add_up_within_a_byte() {
        assert!(largest_sum::<English>().max(largest_sum::<Turkish>()) <= i8::MAX.into());
    }
}
