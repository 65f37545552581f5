//! The network in floating point, with its gradient.

use checkers_core::Variant;
use checkers_engine::evaluation::{
    HEAD_SCALE, HEAD_WIDTH, INPUT_SCALE, LARGEST_PATTERN_NUMBER, OUTPUT_SCALE, PATTERN_STEP, PATTERN_WIDTH, View,
    Weights,
};
use checkers_engine::score::points_per_logit;
use fastrand::Rng;
use std::ops::Range;

/// The price of each first-layer unit's activity. The engine skips units at zero, so this buys speed.
const SPARSITY: f32 = 3e-5;
/// With this, a bias, 32 pieces and the patterns cannot overflow the engine's 16-bit sums.
const LARGEST_SQUARE_WEIGHT: f32 = 2.8;
/// What 1.0 is stored as in a pattern.
const PATTERN_SCALE: f32 = INPUT_SCALE as f32 / PATTERN_STEP as f32;
const LARGEST_PATTERN_WEIGHT: f32 = (LARGEST_PATTERN_NUMBER as f32 + 0.49) / PATTERN_SCALE;
const LARGEST_HEAD_WEIGHT: f32 = 3.8;

pub struct Network {
    width: usize,
    /// The lengths of the three layers, which stand in `parameters` as they do in [`Weights`].
    lengths: [usize; 3],
    pub parameters: Vec<f32>,
    units: Vec<f32>,
    unit_gradients: Vec<f32>,
    active: Vec<usize>,
    /// Where each pattern's row starts.
    rows_by_pattern: Vec<u32>,
    /// For each window of the last sample, the first unit that it adds to and where its row starts.
    pattern_rows: Vec<(usize, usize)>,
}

impl Network {
    fn new<V: Variant>(width: usize, lengths: [usize; 3], parameters: Vec<f32>) -> Self {
        let row = |pattern| Weights::first_pattern::<V>(width) + View::<V>::pattern_row(pattern) * PATTERN_WIDTH;
        Self {
            width,
            lengths,
            parameters,
            units: vec![0.0; width],
            unit_gradients: vec![0.0; width],
            active: vec![0; width],
            rows_by_pattern: (0..View::<V>::PATTERNS).map(|pattern| row(pattern) as u32).collect(),
            pattern_rows: Vec::new(),
        }
    }

    /// Patterns start at 0, since many are too rare to unlearn anything else.
    pub fn random<V: Variant>(width: usize, random: &mut Rng) -> Self {
        let lengths @ [input, head, output] = Weights::lengths_with_patterns::<V>(width);
        let squares = Weights::first_pattern::<V>(width);
        let parts = [(squares, 0.12), (input - squares, 0.0), (head, 0.1), (output, 0.3)];
        let spreads = parts.into_iter().flat_map(|(length, spread)| vec![spread; length]);
        Self::new::<V>(width, lengths, spreads.map(|spread| spread * (2.0 * random.f32() - 1.0)).collect())
    }

    pub fn from_weights<V: Variant>(weights: &Weights) -> Self {
        let layers = [&weights.input, &weights.head, &weights.output];
        let lengths = layers.map(Vec::len);
        let numbers = layers.into_iter().flatten().zip(scales::<V>(weights.width, lengths));
        Self::new::<V>(weights.width, lengths, numbers.map(|(&number, scale)| f32::from(number) / scale).collect())
    }

    /// The same judgement with more first-layer units, and with patterns if it lacked them. The new units are random,
    /// and the heads do not hear them yet. Any new heads start as copies of the first ones.
    pub fn widened<V: Variant>(&self, width: usize, random: &mut Rng) -> Self {
        let mut wide = Self::random::<V>(width, random);
        let (inputs, rest) = self.parameters.split_at(self.lengths[0]);
        let (heads, output) = rest.split_at(self.lengths[1]);
        let (wide_inputs, rest) = wide.parameters.split_at_mut(wide.lengths[0]);
        let (wide_heads, wide_output) = rest.split_at_mut(wide.lengths[1]);
        let (inputs, patterns) = inputs.split_at(Weights::first_pattern::<V>(self.width));
        wide_inputs[Weights::first_pattern::<V>(width)..][..patterns.len()].copy_from_slice(patterns);
        for (wide_row, row) in wide_inputs.chunks_exact_mut(width).zip(inputs.chunks_exact(self.width)) {
            wide_row[..self.width].copy_from_slice(row);
        }
        wide_heads.fill(0.0);
        let heads = heads.chunks_exact((self.width + 1) * HEAD_WIDTH).cycle();
        for (wide_head, head) in wide_heads.chunks_exact_mut((width + 1) * HEAD_WIDTH).zip(heads) {
            let (rows, biases) = head.split_at(self.width * HEAD_WIDTH);
            wide_head[..rows.len()].copy_from_slice(rows);
            wide_head[width * HEAD_WIDTH..].copy_from_slice(biases);
        }
        wide_output.iter_mut().zip(output.iter().cycle()).for_each(|(new, old)| *new = *old);
        wide
    }

    /// Where the patterns stand in the parameters.
    pub fn patterns<V: Variant>(&self) -> Range<usize> {
        Weights::first_pattern::<V>(self.width)..self.lengths[0]
    }

    /// Rounds the patterns as the engine will have them.
    pub fn round_patterns<V: Variant>(&mut self) {
        let patterns = self.patterns::<V>();
        for weight in &mut self.parameters[patterns] {
            *weight = (*weight * PATTERN_SCALE).round() / PATTERN_SCALE;
        }
    }

    /// The parts of the parameters, and how far from 0 each may go for the engine's whole numbers to hold it.
    pub fn limits<V: Variant>(&self) -> [(Range<usize>, f32); 3] {
        let patterns = self.patterns::<V>();
        [
            (0..patterns.start, LARGEST_SQUARE_WEIGHT),
            (patterns.end..self.parameters.len(), LARGEST_HEAD_WEIGHT),
            (patterns, LARGEST_PATTERN_WEIGHT),
        ]
    }

    pub fn to_weights<V: Variant>(&self) -> Weights {
        let scaled = self.parameters.iter().zip(scales::<V>(self.width, self.lengths));
        let mut numbers = scaled.map(|(weight, scale)| (weight * scale).round() as i16);
        let [input, head, output] = self.lengths.map(|length| numbers.by_ref().take(length).collect());
        Weights { width: self.width, input, head, output }
    }
}

/// For each parameter, what 1.0 is stored as.
fn scales<V: Variant>(width: usize, [input, head, output]: [usize; 3]) -> impl Iterator<Item = f32> {
    let squares = Weights::first_pattern::<V>(width);
    let parts = [
        (INPUT_SCALE as f32, squares),
        (PATTERN_SCALE, input - squares),
        (HEAD_SCALE as f32, head),
        (OUTPUT_SCALE as f32, output),
    ];
    parts.into_iter().flat_map(|(scale, length)| std::iter::repeat_n(scale, length))
}

#[inline(always)]
fn add_scaled(sums: &mut [f32], row: &[f32], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += factor * value;
    }
}

/// Adds the first [`PATTERN_WIDTH`] numbers. The copy tells the compiler that the two do not overlap.
#[inline(always)]
fn add_pattern(sums: &mut [f32], row: &[f32]) {
    let copy: [f32; PATTERN_WIDTH] = row.as_chunks().0[0];
    add_scaled(&mut sums[..PATTERN_WIDTH], &copy, 1.0);
}

/// The predicted result less the target, which is also the loss's derivative by the logit.
fn error_of<V: Variant>(view: &View<V>, logit: f32, target: f32) -> f32 {
    let material = view.material() as f32 / points_per_logit(V::NAME) as f32;
    1.0 / (1.0 + (-logit - material).clamp(-30.0, 30.0).exp()) - target
}

impl Network {
    /// Adds one sample's gradient, and returns its squared error.
    pub fn learn<V: Variant>(&mut self, view: &View<V>, target: f32, gradient: &mut [f32]) -> f32 {
        let (width, head) = (self.width, view.head_with_patterns());
        let head_start = self.lengths[0] + head * (width + 1) * HEAD_WIDTH;
        let output_start = self.lengths[0] + self.lengths[1] + head * (HEAD_WIDTH + 1);
        let head_rows = self.parameters[head_start..].as_chunks::<HEAD_WIDTH>().0;
        let output = &self.parameters[output_start..][..=HEAD_WIDTH];
        let (mut rows, mut row_count) = ([View::<V>::INPUTS * width; 33], 1);
        view.inputs().for_each(|input| {
            rows[row_count] = input * width;
            row_count += 1;
        });

        for (block, units) in self.units.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mut sums = [0.0; 64];
            for row in &rows[..row_count] {
                add_scaled(&mut sums, &self.parameters[row + 64 * block..][..64], 1.0);
            }
            *units = sums;
        }
        self.pattern_rows.clear();
        view.visit_patterns(|rank, pattern| {
            self.pattern_rows.push((View::<V>::first_pattern_unit(rank), self.rows_by_pattern[pattern] as usize));
        });
        for &(unit, row) in &self.pattern_rows {
            add_pattern(&mut self.units[unit..], &self.parameters[row..]);
        }
        let mut active_count = 0;
        for (unit, &sum) in self.units.iter().enumerate() {
            self.active[active_count] = unit;
            active_count += usize::from(sum > 0.0);
        }
        let mut sums = head_rows[width];
        for &unit in &self.active[..active_count] {
            add_scaled(&mut sums, &head_rows[unit], self.units[unit].min(1.0));
        }
        let hidden = sums.map(|sum| sum.max(0.0));
        let logit = output[HEAD_WIDTH] + hidden.iter().zip(output).map(|(unit, weight)| unit * weight).sum::<f32>();
        let error = error_of(view, logit, target);

        add_scaled(&mut gradient[output_start..], &hidden, error);
        gradient[output_start + HEAD_WIDTH] += error;
        let hidden_gradient: [f32; HEAD_WIDTH] =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * output[unit] } else { 0.0 });
        let head_gradient = gradient[head_start..].as_chunks_mut::<HEAD_WIDTH>().0;
        add_scaled(&mut head_gradient[width], &hidden_gradient, 1.0);
        self.unit_gradients.fill(0.0);
        for &unit in &self.active[..active_count] {
            add_scaled(&mut head_gradient[unit], &hidden_gradient, self.units[unit].min(1.0));
            // Four running sums, which the compiler can keep in one SIMD register.
            let mut sums = [0.0; 4];
            for (weights, gradients) in
                head_rows[unit].as_chunks::<4>().0.iter().zip(hidden_gradient.as_chunks::<4>().0)
            {
                sums = std::array::from_fn(|lane| sums[lane] + weights[lane] * gradients[lane]);
            }
            let through_head = if self.units[unit] < 1.0 { (sums[0] + sums[2]) + (sums[1] + sums[3]) } else { 0.0 };
            self.unit_gradients[unit] = through_head + SPARSITY;
        }
        for &row in &rows[..row_count] {
            add_scaled(&mut gradient[row..row + width], &self.unit_gradients, 1.0);
        }
        for &(unit, row) in &self.pattern_rows {
            add_pattern(&mut gradient[row..], &self.unit_gradients[unit..]);
        }
        error * error
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_core::{Position, Turkish};

    #[test]
    fn a_widened_network_judges_as_before() {
        let mut random = Rng::with_seed(1);
        let mut narrow = Network::random::<Turkish>(128, &mut random);
        narrow.parameters.iter_mut().for_each(|weight| *weight += 0.05 * random.f32());
        let wide = narrow.widened::<Turkish>(192, &mut random).to_weights::<Turkish>();
        assert_eq!(wide.width, 192);
        for fen in ["W:WKa1,c3:Bh6,g7", "B:Wa2,b2,g2,h2,a3,b3,c3,e3,h3,c4,d4,h4:Ba5,b5,e5,h5,b6,e6,f6,h6,a7,c7,e7,h7"] {
            let view = View::of(&fen.parse::<Position<Turkish>>().unwrap());
            assert_eq!(wide.evaluate(&view), narrow.to_weights::<Turkish>().evaluate(&view));
        }
    }
}
