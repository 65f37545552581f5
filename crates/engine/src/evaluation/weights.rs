//! The network's numbers as they are stored, and the plain arithmetic that defines what they mean.

use super::{LARGEST_PATTERN_NUMBER, PATTERN_STEP, PATTERN_WIDTH, View, head_for};
use crate::data::{Header, pack, unpack};
use crate::score::{DECIDED, points_per_logit};
use crate::{DataError, Score};
use checkers_core::Variant;

/// The first layer's width is a multiple of this.
pub const WIDTH_STEP: usize = 64;
/// The stages of a game, by piece count, that have a second layer of their own.
pub const HEADS: usize = 4;
/// The units in each head.
pub const HEAD_WIDTH: usize = 16;
/// What 1.0 is stored as in the first layer.
pub const INPUT_SCALE: i32 = 256;
/// What 1.0 is stored as in a head.
pub const HEAD_SCALE: i32 = 1024;
/// What 1.0 is stored as in the last layer.
pub const OUTPUT_SCALE: i32 = 256;

/// Inputs → `width` units clipped to 0..1 → 16 rectified units of one head → a logit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// The units in the first layer.
    pub width: usize,
    /// A row of `width` for each input, and a row of biases. A row of [`PATTERN_WIDTH`] for each pattern may follow,
    /// whose numbers count in steps of [`PATTERN_STEP`], up to [`LARGEST_PATTERN_NUMBER`].
    pub input: Vec<i16>,
    /// For each head, a row of [`HEAD_WIDTH`] for each first-layer unit, and a last row of biases.
    pub head: Vec<i16>,
    /// For each head, [`HEAD_WIDTH`] weights and a bias.
    pub output: Vec<i16>,
}

impl Weights {
    /// The lengths of `input`, `head` and `output`, without patterns.
    pub fn lengths<V: Variant>(width: usize) -> [usize; 3] {
        [(View::<V>::INPUTS + 1) * width, HEADS * (width + 1) * HEAD_WIDTH, HEADS * (HEAD_WIDTH + 1)]
    }

    /// The same with patterns.
    pub fn lengths_with_patterns<V: Variant>(width: usize) -> [usize; 3] {
        let ([input, head, output], heads) = (Self::lengths::<V>(width), View::<V>::HEADS_WITH_PATTERNS);
        [input + View::<V>::PATTERNS * PATTERN_WIDTH, head / HEADS * heads, output / HEADS * heads]
    }

    /// Where the patterns' rows start in `input`.
    pub fn first_pattern<V: Variant>(width: usize) -> usize {
        Self::lengths::<V>(width)[0]
    }

    /// Empty if it has none.
    pub(super) fn patterns<V: Variant>(&self) -> &[i16] {
        &self.input[Self::first_pattern::<V>(self.width)..]
    }

    fn header<V: Variant>(has_patterns: bool) -> Header {
        Header { variant: V::NAME, kind: "weights", version: if has_patterns { 2 } else { 1 } }
    }

    /// The file: a header line, then the width and the three layers as little-endian numbers. Any patterns come last,
    /// as a zlib stream of bytes.
    pub fn to_bytes<V: Variant>(&self) -> Vec<u8> {
        let (squares, patterns) = self.input.split_at(Self::first_pattern::<V>(self.width).min(self.input.len()));
        let numbers = [&[self.width as i16], squares, &self.head, &self.output].concat();
        let mut file = Self::header::<V>(!patterns.is_empty()).to_bytes();
        file.extend(numbers.into_iter().flat_map(i16::to_le_bytes));
        if !patterns.is_empty() {
            file.extend(pack(&patterns.iter().map(|&number| number as u8).collect::<Vec<_>>()));
        }
        file
    }

    /// Reads what [`Self::to_bytes`] wrote for the same variant.
    pub fn from_bytes<V: Variant>(file: &[u8]) -> Result<Self, DataError> {
        let has_patterns = Self::header::<V>(true).strip(file).is_ok();
        let header = Self::header::<V>(has_patterns);
        Self::read_body::<V>(header.strip(file)?, has_patterns).ok_or(header.damaged())
    }

    fn read_body<V: Variant>(mut rest: &[u8], has_patterns: bool) -> Option<Self> {
        let mut numbers = |count: usize| -> Option<Vec<i16>> {
            Some(rest.split_off(..2 * count)?.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
        };
        let width = usize::from(numbers(1)?[0] as u16);
        let [length, head, output] =
            if has_patterns { Self::lengths_with_patterns::<V>(width) } else { Self::lengths::<V>(width) };
        let [input, head, output] = [Self::first_pattern::<V>(width), head, output].map(numbers);
        let mut weights = Self { width, input: input?, head: head?, output: output? };
        let is_whole = if has_patterns {
            weights.input.extend(unpack(rest, length)?.into_iter().map(|byte| i16::from(byte as i8)));
            let are_small = weights.patterns::<V>().iter().all(|number| number.abs() <= LARGEST_PATTERN_NUMBER);
            weights.input.len() == length && are_small && width >= View::<V>::PATTERN_UNITS
        } else {
            rest.is_empty()
        };
        (is_whole && width > 0 && width.is_multiple_of(WIDTH_STEP)).then_some(weights)
    }

    /// The scalar form of [`super::Network::evaluate`].
    pub fn evaluate<V: Variant>(&self, view: &View<V>) -> Score {
        let head = head_for::<V>(&view.sets, !self.patterns::<V>().is_empty());
        let mut sums = self.head_biases(head);
        let rows = self.head[head * (self.width + 1) * HEAD_WIDTH..].chunks(HEAD_WIDTH);
        for (unit, row) in self.first_layer(view).into_iter().zip(rows) {
            for (sum, &weight) in sums.iter_mut().zip(row) {
                *sum += i32::from(unit).clamp(0, INPUT_SCALE) * i32::from(weight);
            }
        }
        self.finish::<V>(head, &sums, view.material())
    }

    fn first_layer<V: Variant>(&self, view: &View<V>) -> Vec<i16> {
        let mut units = vec![0i16; self.width];
        let mut add = |first_unit: usize, row: &[i16], step: i16| {
            for (unit, number) in units[first_unit..].iter_mut().zip(row) {
                *unit = unit.wrapping_add(number * step);
            }
        };
        for input in view.inputs().chain([View::<V>::INPUTS]) {
            add(0, &self.input[input * self.width..][..self.width], 1);
        }
        view.visit_patterns(|rank, pattern| {
            if let Some(row) = self.patterns::<V>().chunks(PATTERN_WIDTH).nth(View::<V>::pattern_row(pattern)) {
                add(View::<V>::first_pattern_unit(rank), row, PATTERN_STEP);
            }
        });
        units
    }

    pub(super) fn head_biases(&self, head: usize) -> [i32; HEAD_WIDTH] {
        let row = &self.head[(head * (self.width + 1) + self.width) * HEAD_WIDTH..];
        std::array::from_fn(|unit| i32::from(row[unit]) * INPUT_SCALE)
    }

    /// The last layer, from the head's sums to a score.
    #[inline(always)]
    pub(super) fn finish<V: Variant>(&self, head: usize, sums: &[i32; HEAD_WIDTH], material: Score) -> Score {
        let output = &self.output[head * (HEAD_WIDTH + 1)..][..HEAD_WIDTH + 1];
        let mut logit = i32::from(output[HEAD_WIDTH]) * INPUT_SCALE;
        for (&sum, &weight) in sums.iter().zip(output) {
            logit = logit.wrapping_add((sum.max(0) >> HEAD_SCALE.ilog2()).wrapping_mul(weight.into()));
        }
        let points = i64::from(logit) * i64::from(points_per_logit(V::NAME)) / i64::from(INPUT_SCALE * OUTPUT_SCALE);
        (material + points as Score).clamp(-DECIDED / 2, DECIDED / 2)
    }
}
