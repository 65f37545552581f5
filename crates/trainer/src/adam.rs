//! The Adam optimiser, with weight decay.

use checkers_engine::evaluation::PATTERN_WIDTH;

const WEIGHT_DECAY: f32 = 0.02;
/// Slopes below this make small steps, so that one sighting of a rare pattern teaches little.
const LEAST_SLOPE: f32 = 0.01;
const MEAN_RATE: f32 = 0.1;
const VARIANCE_RATE: f32 = 0.002;

/// A number's step follows the running mean of its slope, scaled by the slope's usual size.
pub struct Adam {
    mean: Vec<f32>,
    variance: Vec<f32>,
    steps: i32,
    /// How far from 0 the numbers may go.
    largest: f32,
}

impl Adam {
    pub fn new(count: usize, largest: f32) -> Self {
        Self { mean: vec![0.0; count], variance: vec![0.0; count], steps: 0, largest }
    }

    /// Moves the numbers down the gradient, and clears it.
    pub fn step(&mut self, numbers: &mut [f32], gradient: &mut [f32], rate: f32) {
        self.steps += 1;
        let settled = 1.0 / (1.0 - (1.0 - VARIANCE_RATE).powi(self.steps));
        for (row, slopes) in gradient.chunks_mut(PATTERN_WIDTH).enumerate() {
            // Most patterns are not in a batch, and they keep what they have learnt.
            if slopes.iter().fold(0, |bits, slope| bits | slope.to_bits()) == 0 {
                continue;
            }
            let first = row * PATTERN_WIDTH;
            let averages = self.mean[first..].iter_mut().zip(&mut self.variance[first..]);
            for ((slope, number), (mean, variance)) in slopes.iter_mut().zip(&mut numbers[first..]).zip(averages) {
                // The tiny term keeps unused numbers' averages from decaying into slow subnormal ones.
                let slope = std::mem::take(slope) + 1e-12;
                *mean += MEAN_RATE * (slope - *mean);
                *variance += VARIANCE_RATE * (slope * slope - *variance);
                let change = *mean / ((*variance * settled).sqrt() + LEAST_SLOPE) + WEIGHT_DECAY * *number;
                *number = (*number - rate * change).max(-self.largest).min(self.largest);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_go_down_their_slope_up_to_the_limit_and_unseen_rows_stay() {
        let mut numbers = [0.25; 2 * PATTERN_WIDTH];
        let (mut adam, mut gradient) = (Adam::new(numbers.len(), 0.5), [0.0; 2 * PATTERN_WIDTH]);
        for _ in 0..100 {
            gradient[0] += 1.0;
            gradient[1] -= 1.0;
            adam.step(&mut numbers, &mut gradient, 0.1);
        }
        assert_eq!(numbers[..2], [-0.5, 0.5]);
        assert_eq!(numbers[PATTERN_WIDTH..], [0.25; PATTERN_WIDTH]);
        assert_eq!(gradient, [0.0; 2 * PATTERN_WIDTH]);
    }
}
