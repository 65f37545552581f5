//! Pattern tables as a logistic regression.

use crate::fit::{Model, error_of};
use checkers_core::Variant;
use checkers_engine::evaluation::{View, patterns};
use checkers_engine::score::points_per_logit;

pub struct Patterns(pub Vec<f32>);

impl<V: Variant> Model<V> for Patterns {
    const DECAY: f32 = 0.0;
    const RIDGE: f32 = 1.0;
    const RATE: f32 = 1e-2;
    const LARGEST: f32 = 20.0;

    fn parameters(&mut self) -> &mut [f32] {
        &mut self.0
    }

    fn to_bytes(&self) -> Vec<u8> {
        let scale = (points_per_logit(V::NAME) * patterns::SCALE) as f32;
        let weights = self.0.iter().flat_map(|weight| ((weight * scale).round() as i16).to_le_bytes());
        patterns::HEADER.iter().copied().chain(weights).collect()
    }

    fn learn(&mut self, view: &View<V>, target: f32, gradient: &mut [f32]) -> f32 {
        let (pieces, most) = patterns::phase(view);
        let opening = pieces as f32 / most as f32;
        let mut logit = 0.0;
        patterns::visit_terms(view, |term| {
            logit += opening * self.0[2 * term] + (1.0 - opening) * self.0[2 * term + 1]
        });
        let error = error_of(view, logit, target);
        patterns::visit_terms(view, |term| {
            gradient[2 * term] += opening * error;
            gradient[2 * term + 1] += (1.0 - opening) * error;
        });
        error * error
    }
}
