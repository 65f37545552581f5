//! The levels above the ranks. Each thinks longer than the one before, and has its own opening.

use checkers_core::{Position, Variant, VariantName};

/// About three seconds of WebAssembly on the machine that `docs/performance.md` names.
const MOST_NODES: u64 = 12_000_000;

/// Five per cent more for each Legend level, up to the cap.
pub fn nodes(of_top_rank: u64, legends_below: u32) -> u64 {
    (0..=legends_below.min(200)).fold(of_top_rank, |nodes, _| (nodes + nodes / 20).min(MOST_NODES))
}

/// With White to move. The lists run from easy to hard for White, and each line is a score and a FEN.
pub fn opening<V: Variant>(legends_below: u32) -> Position<V> {
    let list = match V::NAME {
        VariantName::English => include_str!("../../openings/english.tsv"),
        VariantName::Turkish => include_str!("../../openings/turkish.tsv"),
    };
    let line = list.lines().nth(legends_below as usize % list.lines().count());
    line.and_then(|line| line.split_once('\t')?.1.parse().ok()).expect("each line of the list holds a FEN")
}
