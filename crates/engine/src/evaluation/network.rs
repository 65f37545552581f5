//! The network in the form that a search needs: incremental, sparse and in SIMD.

use super::patterns::{PatternSums, PatternTable};
use super::weights::{HEAD_WIDTH, INPUT_SCALE, WIDTH_STEP};
use super::{View, Weights, head_for, material, piece_sets};
use crate::Score;
use bytemuck::cast;
use checkers_core::bitboard::{Bitboard, squares};
use checkers_core::{Color, Position, Variant};
use std::marker::PhantomData;
use wide::{i8x16, i16x16, i16x32, i32x16};

/// As many first-layer units as stay in registers.
type Block = [i16x32; WIDTH_STEP / 32];
/// What two neighbouring units send to a head, interleaved for a pairwise dot product.
type PairWeights = i16x32;

/// The first layer's sums for the last position that one side was to move in. Positions that follow each
/// other in a search differ by a few pieces, so only those are added and taken away.
#[derive(Clone)]
struct Accumulator {
    sets: [Bitboard; 4],
    sums: Vec<Block>,
    /// What the patterns have added to the first of the sums.
    patterns: PatternSums,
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
    variant: PhantomData<V>,
}

impl<V: Variant> Network<V> {
    const INPUTS: usize = View::<V>::INPUTS;

    /// Lays the weights out for SIMD.
    pub fn new(mut weights: Weights) -> Self {
        let patterns = PatternTable::new(weights.patterns::<V>());
        let heads = weights.output.len() / (HEAD_WIDTH + 1);
        weights.input = weights.input[..Weights::first_pattern::<V>(weights.width)].to_vec();
        let (width, blocks) = (weights.width, weights.width / WIDTH_STEP);
        let row = |input: usize, block: usize, sign: i16| -> Block {
            let numbers = &weights.input[input * width + block * WIDTH_STEP..];
            cast(std::array::from_fn::<i16, WIDTH_STEP, _>(|unit| numbers[unit].wrapping_mul(sign)))
        };
        let mut rows = Vec::new();
        for block in 0..blocks {
            for sign in [1, -1] {
                rows.extend((0..Self::INPUTS).map(|input| row(input, block, sign)));
            }
        }
        let pair = |index: usize| {
            let first_unit = 2 * index / width * (width + 1) + 2 * index % width;
            let both = &weights.head[first_unit * HEAD_WIDTH..];
            let interleaved = |lane: usize| both[lane % 2 * HEAD_WIDTH + lane / 2];
            PairWeights::from_array(std::array::from_fn(interleaved))
        };
        let biases = (0..blocks).map(|block| row(Self::INPUTS, block, 1)).collect();
        let empty_board = Accumulator { sets: [0; 4], sums: biases, patterns: PatternSums::default() };
        Self {
            rows,
            patterns,
            pairs: (0..heads * width / 2).map(pair).collect(),
            active: vec![[0; 2]; blocks.div_ceil(2)],
            head_biases: (0..heads).map(|head| cast(weights.head_biases(head))).collect(),
            accumulators: [empty_board.clone(), empty_board],
            changes: [0; 64],
            weights,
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
            table.update(position, bytemuck::cast_slice_mut(&mut accumulator.sums), &mut accumulator.patterns);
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
        let unit_pairs: &[i32] = bytemuck::cast_slice(&accumulator.sums);
        let weights = &self.pairs[head * unit_pairs.len()..][..unit_pairs.len()];
        let mut head_sums = self.head_biases[head];
        for (word, &[low, high]) in self.active.iter().enumerate() {
            let mut active = u64::from(low) | u64::from(high) << 32;
            while active != 0 {
                let pair = 64 * word + active.trailing_zeros() as usize;
                active &= active - 1;
                let both: i16x32 = cast(i32x16::splat(unit_pairs[pair]));
                head_sums += both.max(i16x32::ZERO).min(i16x32::splat(INPUT_SCALE as i16)).dot(weights[pair]);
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
