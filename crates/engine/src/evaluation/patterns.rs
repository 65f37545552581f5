//! What the windows of the board add to the network's first layer.

use super::View;
use super::windows::{Codes, Layout, MOST_WINDOWS, STARTING_RANKS, Windows};
use bytemuck::cast;
use checkers_core::Variant;
use checkers_core::bitboard::squares;
use std::marker::PhantomData;
use std::sync::Arc;
use wide::{i8x16, i16x8, i16x16};

/// A pattern adds to so many of the first layer's units.
pub const PATTERN_WIDTH: usize = 16;
/// A pattern's numbers count in steps of this size. Being coarse, they pack well.
pub const PATTERN_STEP: i16 = 16;
/// How far from 0 a pattern's number may be. All the windows that start on a rank then add up within a byte.
pub const LARGEST_PATTERN_NUMBER: i16 = 7;

impl<V: Variant> View<V> {
    /// How many of the first layer's units, the first ones, have patterns added to them.
    pub const PATTERN_UNITS: usize = Self::first_pattern_unit(STARTING_RANKS - 1) + PATTERN_WIDTH;

    /// The first of the units that a window adds to, by the rank that it starts on.
    #[inline(always)]
    pub const fn first_pattern_unit(rank: usize) -> usize {
        if Windows::of::<V>().units_by_rank { rank * PATTERN_WIDTH } else { 0 }
    }
}

type CodeVectors = [i16x8; MOST_WINDOWS / 8];

/// The patterns of the last position judged.
#[derive(Clone, Default)]
pub struct HeldPatterns {
    codes: CodeVectors,
    /// What they have added to the first layer's units, in steps. There is room for each rank to have units of its own.
    sums: [i16x16; STARTING_RANKS],
}

#[derive(Clone)]
pub struct PatternTable<V> {
    /// For each pattern. As bytes, more stay in the cache.
    numbers: Arc<[i8x16]>,
    /// What each input adds to the windows' codes, and then each of those rows negated.
    code_rows: Arc<[CodeVectors]>,
    variant: PhantomData<V>,
}

impl<V: Variant> PatternTable<V> {
    /// With room for any 16-bit code in the last table, no look-up needs its bounds checked.
    const LENGTH: usize = Windows::of::<V>().last_table() + (1 << 16);
    const CODE_ROWS: usize = 2 * View::<V>::INPUTS;
    const USED_VECTORS: usize = Layout::of::<V>().windows().div_ceil(8);

    pub fn new(numbers: &[i16]) -> Option<Self> {
        let rows = numbers.as_chunks::<PATTERN_WIDTH>().0;
        let bytes = |pattern| match pattern < View::<V>::PATTERNS {
            true => i8x16::from_i16x16_saturate(cast(rows[View::<V>::pattern_row(pattern)])),
            false => i8x16::ZERO,
        };
        (!rows.is_empty()).then(|| Self {
            numbers: (0..Self::LENGTH).map(bytes).collect(),
            code_rows: Self::code_rows().into(),
            variant: PhantomData,
        })
    }

    fn code_rows() -> Vec<CodeVectors> {
        let mut rows = vec![CodeVectors::default(); Self::CODE_ROWS];
        for (set, square) in (0..4).flat_map(|set| squares(V::PLAYABLE).map(move |square| (set, square))) {
            let alone = View::<V>::from_sets(std::array::from_fn(|each| if each == set { square.bit() } else { 0 }));
            let (input, codes) = (View::<V>::input(set, square), cast::<_, CodeVectors>(alone.codes()));
            rows[input] = codes;
            rows[View::<V>::INPUTS + input] = codes.map(|codes| -codes);
        }
        rows
    }

    /// Makes `units` hold the patterns that come of adding the rows in `changes`, in place of those that they `held`.
    #[inline(always)]
    pub fn update(&self, changes: &[u16], units: &mut [i16x16], held: &mut HeldPatterns) {
        let (rows, mut codes) = (&self.code_rows[..Self::CODE_ROWS], held.codes);
        for &change in changes {
            let row = &rows[usize::from(change) % Self::CODE_ROWS];
            for vector in 0..Self::USED_VECTORS {
                codes[vector] += row[vector];
            }
        }
        held.codes[..Self::USED_VECTORS].copy_from_slice(&codes[..Self::USED_VECTORS]);

        let (codes, units) = (bytemuck::cast_ref(&held.codes), &mut units[..View::<V>::PATTERN_UNITS / PATTERN_WIDTH]);
        let mut now = i16x16::ZERO;
        self.visit_ranks(
            codes,
            #[inline(always)]
            |rank, sum| {
                now += i16x16::from_i8x16(sum);
                if Windows::of::<V>().units_by_rank || rank == STARTING_RANKS - 1 {
                    let index = View::<V>::first_pattern_unit(rank) / PATTERN_WIDTH;
                    units[index] += (now - held.sums[index]) * PATTERN_STEP;
                    held.sums[index] = std::mem::take(&mut now);
                }
            },
        );
    }

    /// Visits each rank's sum. Written out, so that each window's table is known at compile time, and one at a time,
    /// since browsers would otherwise look up more patterns than they have registers for.
    #[inline(always)]
    fn visit_ranks(&self, codes: &Codes, mut visit: impl FnMut(usize, i8x16)) {
        visit(0, self.sum_of_rank::<0>(codes));
        visit(1, self.sum_of_rank::<1>(codes));
        visit(2, self.sum_of_rank::<2>(codes));
        visit(3, self.sum_of_rank::<3>(codes));
        visit(4, self.sum_of_rank::<4>(codes));
        visit(5, self.sum_of_rank::<5>(codes));
        visit(6, self.sum_of_rank::<6>(codes));
    }

    #[inline(always)]
    fn sum_of_rank<const RANK: usize>(&self, codes: &Codes) -> i8x16 {
        let (numbers, mut sum) = (&self.numbers[..Self::LENGTH], i8x16::ZERO);
        Layout::of::<V>().visit_rank(RANK, codes, |pattern| sum += numbers[pattern]);
        sum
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
