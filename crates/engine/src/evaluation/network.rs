//! The network in the form that a search needs: incremental, sparse and in SIMD.

use super::patterns::{HeldPatterns, PatternTable};
use super::weights::{HEAD_WIDTH, INPUT_SCALE, WIDTH_STEP};
use super::{View, Weights, head_for, material, piece_sets};
use crate::Score;
use bytemuck::cast;
use checkers_core::bitboard::{Bitboard, squares};
use checkers_core::{Color, Position, Variant};
use std::marker::PhantomData;
use wide::{i8x16, i16x8, i16x16, i16x32, i32x4, i32x16};

/// As many first-layer units as stay in registers.
type Block = [i16x32; WIDTH_STEP / 32];
/// What two neighbouring units send to a head, interleaved for a pairwise dot product.
type PairWeights = i16x32;

/// The pairs of units in two blocks, for which one word tells which are active.
const PAIRS_IN_A_WORD: usize = WIDTH_STEP;

/// The first layer's sums for the last position that one side was to move in. Positions that follow each
/// other in a search differ by a few pieces, so only those are added and taken away.
#[derive(Clone)]
struct Accumulator {
    sets: [Bitboard; 4],
    sums: Vec<Block>,
    patterns: HeldPatterns,
}

/// Judges positions by [`Weights`], and is quickest when each is much like the last.
#[derive(Clone)]
pub struct Network<V> {
    /// Without the patterns, which are most of them.
    weights: Weights,
    /// For each block, a row for each input, and then each of those rows negated.
    rows: Vec<Block>,
    patterns: Option<PatternTable<V>>,
    /// For each head and pair of units.
    pairs: Vec<PairWeights>,
    /// For each block, its [`active_pairs`]. Training leaves most units at zero, so only these are multiplied.
    active: Vec<[u32; 2]>,
    head_biases: Vec<i32x16>,
    accumulators: [Accumulator; 2],
    /// The rows to add: at most one for each piece of the old position and of the new. Clearing it for each
    /// position would cost WebAssembly a call out of the module.
    changes: [u16; 64],
    /// Where units are clipped. As a constant, browsers would build it afresh for each pair.
    ceiling: i16x8,
    variant: PhantomData<V>,
}

impl<V: Variant> Network<V> {
    const INPUTS: usize = View::<V>::INPUTS;

    /// Lays the weights out for SIMD.
    pub fn new(mut weights: Weights) -> Self {
        let patterns = PatternTable::new(weights.patterns::<V>());
        let heads = weights.output.len() / (HEAD_WIDTH + 1);
        weights.input = weights.input[..Weights::first_pattern::<V>(weights.width)].to_vec();
        // Units that stay at zero fill the last word.
        let (width, words) = (weights.width, weights.width.div_ceil(2 * PAIRS_IN_A_WORD));
        let blocks = 2 * words;
        let row = |input: usize, block: usize, sign: i16| -> Block {
            let numbers = &weights.input[input * width..][..width];
            let number =
                |unit| numbers.get(block * WIDTH_STEP + unit).map_or(0, |&number: &i16| number.wrapping_mul(sign));
            cast(std::array::from_fn::<i16, WIDTH_STEP, _>(number))
        };
        let mut rows = Vec::new();
        for block in 0..blocks {
            for sign in [1, -1] {
                rows.extend((0..Self::INPUTS).map(|input| row(input, block, sign)));
            }
        }
        let mut pairs = Vec::new();
        for (head, units) in weights.head.chunks_exact((width + 1) * HEAD_WIDTH).enumerate() {
            let interleaved = |both: &[i16]| std::array::from_fn(|lane| both[lane % 2 * HEAD_WIDTH + lane / 2]);
            pairs.extend(units.chunks_exact(2 * HEAD_WIDTH).map(interleaved).map(PairWeights::from_array));
            pairs.resize((head + 1) * words * PAIRS_IN_A_WORD, PairWeights::ZERO);
        }
        let biases = (0..blocks).map(|block| row(Self::INPUTS, block, 1)).collect();
        let empty_board = Accumulator { sets: [0; 4], sums: biases, patterns: HeldPatterns::default() };
        Self {
            rows,
            patterns,
            pairs,
            active: vec![[0; 2]; words],
            head_biases: (0..heads).map(|head| cast(weights.head_biases(head))).collect(),
            accumulators: [empty_board.clone(), empty_board],
            changes: [0; 64],
            weights,
            ceiling: i16x8::splat(INPUT_SCALE as i16),
            variant: PhantomData,
        }
    }

    /// The position's worth for the side to move. It is always what [`Weights::evaluate`] gives.
    pub fn evaluate(&mut self, position: &Position<V>) -> Score {
        let sets = piece_sets(position);
        let accumulator = &mut self.accumulators[position.turn() as usize];

        let (changes, mut changed) = (&mut self.changes, 0);
        for (set, (&now, before)) in sets.iter().zip(accumulator.sets).enumerate() {
            for square in squares(now ^ before) {
                let seen = if position.turn() == Color::White { square } else { square.rotated() };
                let gone = usize::from(before & square.bit() != 0);
                changes[changed % 64] = (gone * Self::INPUTS + View::<V>::input(set, seen)) as u16;
                changed += 1;
            }
        }
        accumulator.sets = sets;
        if let Some(table) = &self.patterns {
            table.update(
                &changes[..changed],
                bytemuck::cast_slice_mut(&mut accumulator.sums),
                &mut accumulator.patterns,
            );
        }

        let blocks = accumulator.sums.iter_mut().zip(self.rows.chunks_exact(2 * Self::INPUTS));
        for ((stored, rows), active) in blocks.zip(self.active.as_flattened_mut()) {
            let mut sums = *stored;
            for &change in &changes[..changed] {
                let row = &rows[usize::from(change) % (2 * Self::INPUTS)];
                sums = std::array::from_fn(|lane| sums[lane] + row[lane]);
            }
            *stored = sums;
            *active = active_pairs(sums);
        }

        let head = head_for::<V>(&sets, self.patterns.is_some());
        let words: &[[i32; PAIRS_IN_A_WORD]] = bytemuck::cast_slice(&accumulator.sums);
        let weights = &self.pairs.as_chunks::<PAIRS_IN_A_WORD>().0[head * words.len()..];
        let (mut head_sums, ceiling) = (self.head_biases[head], self.ceiling);
        for ((&[low, high], unit_pairs), weights) in self.active.iter().zip(words).zip(weights) {
            let mut active = u64::from(low) | u64::from(high) << 32;
            while active != 0 {
                let pair = active.trailing_zeros() as usize;
                active &= active - 1;
                let both: i16x8 = cast(i32x4::splat(unit_pairs[pair]));
                let both = both.max(i16x8::ZERO).min(ceiling);
                head_sums += cast::<_, i16x32>([both; 4]).dot(weights[pair]);
            }
        }
        self.weights.finish::<V>(head, &cast(head_sums), material::<V>(&sets))
    }
}

/// A bit for each pair of units of which one is above zero.
#[inline(always)]
fn active_pairs(sums: Block) -> u32 {
    // Narrowing keeps signs and zeros, and lets one comparison serve sixteen units, and then sixteen pairs.
    let units = cast::<_, [i16x16; 4]>(sums).map(|units| i8x16::from_i16x16_saturate(units).simd_gt(i8x16::ZERO));
    let pairs: [i16x16; 2] = cast(units);
    let [low, high] = pairs.map(|pairs| i8x16::from_i16x16_saturate(pairs).simd_eq(i8x16::ZERO).to_bitmask());
    !(low | high << 16)
}
