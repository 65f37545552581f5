//! Small windows of the board, each looked up whole. A shot needs the same few pieces wherever it happens, so a
//! window has one table for all its places, and for its mirror image.

use super::View;
use crate::profile::Profile;
use bytemuck::cast;
use checkers_core::Variant;
use checkers_core::bitboard::Bitboard;
use std::sync::LazyLock;
use wide::{i8x16, i16x8, i16x16};

/// Patterns add to so many of the first layer's units, the first ones.
pub const PATTERN_WIDTH: usize = 16;

/// The files and ranks of each kind of window.
const SHAPES: [(usize, usize); 3] = [(3, 3), (2, 4), (4, 2)];
/// Windows keep to the ranks that men stand on, which are all but the first and the last.
const INNER_RANKS: usize = 6;

/// A window's code has a ternary digit for each square: empty, ours or theirs. Each shape's codes follow the last's.
const fn first_code(shape: usize) -> usize {
    if shape == 0 { 0 } else { first_code(shape - 1) + 3usize.pow((SHAPES[shape - 1].0 * SHAPES[shape - 1].1) as u32) }
}

/// For each code, its row in the weights.
static ROWS: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let (mut rows, mut unused) = (Vec::new(), 0);
    for (shape, &(files, ranks)) in SHAPES.iter().enumerate() {
        for code in 0..first_code(shape + 1) - first_code(shape) {
            let digit = |square: usize| code / 3usize.pow(square as u32) % 3;
            let opposite = |square: usize| square / files * files + files - 1 - square % files;
            let mirrored = (0..files * ranks).rev().fold(0, |higher, square| 3 * higher + digit(opposite(square)));
            rows.push(if mirrored < code { rows[first_code(shape) + mirrored] } else { unused });
            unused += u16::from(mirrored >= code);
        }
    }
    rows
});

impl<V: Variant> View<V> {
    /// How many patterns there are, which is none in English.
    pub fn pattern_count() -> usize {
        let last = Profile::of(V::NAME).has_patterns.then(|| ROWS.iter().max()).flatten();
        last.map_or(0, |&last| usize::from(last) + 1)
    }

    /// Visits the pattern in each window. A king counts as a man there.
    #[inline(always)]
    pub fn visit_patterns(&self, mut visit: impl FnMut(usize)) {
        if Profile::of(V::NAME).has_patterns {
            let ([men, kings, their_men, their_kings], rows) = (self.sets, ROWS.as_slice());
            visit_codes([men | kings, their_men | their_kings], &mut |code| visit(rows[code].into()));
        }
    }
}

/// The patterns' weights by code, which spares a search the step to their rows. As bytes, more stay in the cache.
#[derive(Clone)]
pub struct PatternTable(Vec<i8x16>);

impl PatternTable {
    pub fn new(weights: &[i16]) -> Option<Self> {
        let rows = weights.as_chunks::<PATTERN_WIDTH>().0;
        let bytes = |&row: &u16| i8x16::from_i16x16_saturate(cast(rows[usize::from(row)]));
        (!rows.is_empty()).then(|| Self(ROWS.iter().map(bytes).collect()))
    }

    /// `sides` are our pieces and theirs, with our men going up.
    #[inline(always)]
    pub fn sum(&self, sides: [Bitboard; 2]) -> i16x16 {
        let mut sum = i16x16::ZERO;
        visit_codes(sides, &mut |code| sum += i16x16::from_i8x16(self.0[code]));
        sum
    }
}

#[inline(always)]
fn visit_codes(sides: [Bitboard; 2], visit: &mut impl FnMut(usize)) {
    visit_shape::<0>(sides, visit);
    visit_shape::<1>(sides, visit);
    visit_shape::<2>(sides, visit);
}

/// Works out the codes of all the windows along a rank at once.
#[inline(always)]
fn visit_shape<const SHAPE: usize>([ours, theirs]: [Bitboard; 2], visit: &mut impl FnMut(usize)) {
    let (files, ranks) = const { SHAPES[SHAPE] };
    let digits = const { &rank_digits(SHAPES[SHAPE].0) };
    let mut strips = [i16x8::ZERO; INNER_RANKS];
    for (rank, strip) in strips.iter_mut().enumerate() {
        let of = |side: Bitboard| digits[usize::from((side >> (8 * (rank + 1))) as u8)];
        *strip = of(ours) + of(theirs) + of(theirs);
    }
    for window in strips.windows(ranks) {
        let codes = window.iter().rev().fold(i16x8::ZERO, |above, &strip| above * 3i16.pow(files as u32) + strip);
        for &code in &codes.as_array()[..=8 - files] {
            visit(const { first_code(SHAPE) } + usize::from(code as u16));
        }
    }
}

/// For each set of squares on a rank, its code in the strip of so many files that starts at each file.
const fn rank_digits(files: usize) -> [i16x8; 256] {
    let mut table = [i16x8::ZERO; 256];
    let mut set = 0;
    while set < 256 {
        let (mut codes, mut index) = ([0; 8], 0);
        while index < 8 * files {
            let (start, digit) = (index / files, index % files);
            codes[start] += (set >> (start + digit) & 1) as i16 * 3i16.pow(digit as u32);
            index += 1;
        }
        table[set] = i16x8::from_array(codes);
        set += 1;
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_core::{English, Position, Turkish};

    fn patterns(fen: &str) -> Vec<usize> {
        let mut found = Vec::new();
        View::of(&fen.parse::<Position<Turkish>>().unwrap()).visit_patterns(|pattern| found.push(pattern));
        found.sort();
        found
    }

    #[test]
    fn a_shape_is_the_same_when_moved_or_mirrored_but_not_upside_down() {
        let shape = patterns("W:Wd4,d3:Be4");
        assert_eq!(shape.len(), 4 * 6 + 3 * 7 + 5 * 5);
        assert_eq!(shape, patterns("W:We4,e3:Bd4"));
        assert_eq!(shape, patterns("B:We5:BKd5,d6"));
        assert_ne!(shape, patterns("W:Wd5,d6:Be5"));
        assert_eq!(patterns("W:Wd4:BKa8"), patterns("W:We4:BKh1"));
    }

    #[test]
    fn only_mirror_images_share_a_row() {
        // Half of all codes, and half again of those that are their own mirror image.
        let rows = |squares: u32, free_squares: u32| (3usize.pow(squares) + 3usize.pow(free_squares)) / 2;
        assert_eq!(View::<Turkish>::pattern_count(), rows(9, 6) + rows(8, 4) + rows(8, 4));
        assert_eq!(View::<English>::pattern_count(), 0);
    }
}
