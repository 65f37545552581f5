//! Bulk-counted perft on one thread, beside the `kish` crate's. Each figure is the best of three runs.

use checkers_core::{Color, English, Position, Turkish, perft};
use std::hint::black_box;
use std::time::Instant;

fn millions_per_second(name: &str, count: impl Fn() -> u64) -> f64 {
    let run = |_| {
        let started = Instant::now();
        (count(), started.elapsed())
    };
    let (positions, took) = (0..3).map(run).min_by_key(|&(_, took)| took).expect("three runs");
    let speed = positions as f64 / took.as_secs_f64() / 1e6;
    println!("{name}: {positions} positions, {speed:.0} million/s");
    speed
}

fn main() {
    millions_per_second("English perft(12)", || perft(&black_box(Position::<English>::start(Color::White)), 12));
    let ours =
        millions_per_second("Turkish perft(9)", || perft(&black_box(Position::<Turkish>::start(Color::White)), 9));
    let peer = millions_per_second("kish perft(9)", || black_box(kish::Board::new_default()).perft(9));
    println!("Turkish, ours to kish's: {:.2}", ours / peer);
}
