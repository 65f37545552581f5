use crate::Score;
use checkers_core::{Position, Variant};

/// Mixes a position into 64 bits.
#[inline(always)]
pub fn key<V: Variant>(position: &Position<V>) -> u64 {
    let mix = |x: u64| (x ^ x >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(mix(position.ours()) ^ position.theirs()) ^ position.kings()) + position.turn() as u64)
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub score: Score,
    pub depth: u8,
    /// The best move's place among the generated moves.
    pub best: u8,
    pub at_least: bool,
    pub at_most: bool,
}

#[derive(Default)]
pub struct Transpositions(Vec<Entry>);

impl Transpositions {
    pub fn reset(&mut self, nodes: Option<u64>) {
        self.0.clear();
        self.0.resize(nodes.unwrap_or(1 << 17).clamp(256, 1 << 20).next_power_of_two() as usize, Entry::default());
    }

    pub fn slot(&mut self, key: u64) -> &mut Entry {
        let index = (key >> 32) as usize & (self.0.len() - 1);
        &mut self.0[index]
    }
}
