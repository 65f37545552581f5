//! Small windows of the board, each looked up whole.

use super::View;
use crate::profile::Profile;
use bytemuck::cast;
use checkers_core::bitboard::Bitboard;
use checkers_core::{Color, Position, Variant};
use std::marker::PhantomData;
use std::sync::Arc;
use wide::{i8x16, i16x8, i16x16};

/// Patterns add to so many of the first layer's units, the first ones.
pub const PATTERN_WIDTH: usize = 16;

/// How a board is cut into windows. A pattern is a window's code, with a ternary digit for each square: empty, ours or
/// theirs. Each table's codes follow the last's.
#[derive(Clone, Copy)]
pub(crate) struct Windows {
    /// The files and ranks of each kind of window, of which there are three at most.
    pub shapes: &'static [(usize, usize)],
    /// The ranks that windows keep off, at each end of the board.
    pub margin: usize,
    /// Two where only the dark squares are played on.
    pub files_per_square: usize,
    /// A shape has one table for all its places and for its mirror image, and not one for each place.
    pub share_tables: bool,
}

impl Windows {
    const fn of<V: Variant>() -> Self {
        Profile::of(V::NAME).windows
    }

    /// In how many ways so many files and ranks can be filled.
    const fn codes(self, files: usize, ranks: usize) -> usize {
        3usize.pow((files / self.files_per_square * ranks) as u32)
    }

    /// How many codes the first shapes have.
    const fn codes_before(self, shape: usize) -> usize {
        let Some(last) = shape.checked_sub(1) else { return 0 };
        let (files, ranks) = self.shapes[last];
        let tables = if self.share_tables { 1 } else { (9 - files) * (9 - 2 * self.margin - ranks) };
        self.codes_before(last) + tables * self.codes(files, ranks)
    }

    const fn shape(self, shape: usize) -> Option<Shape> {
        if shape >= self.shapes.len() {
            return None;
        }
        let (files, ranks) = self.shapes[shape];
        let (mut strips, mut set) = ([i16x8::ZERO; 256], 0);
        while set < 256 {
            let (mut codes, mut index) = ([0; 8], 0);
            while index < 8 * files {
                let (start, file) = (index / files, index % files);
                codes[start] += (set >> (start + file) & 1) as i16 * self.codes(file, 1) as i16;
                index += 1;
            }
            strips[set] = i16x8::from_array(codes);
            set += 1;
        }
        let table_step = if self.share_tables { 0 } else { self.codes(files, ranks) };
        let (first_code, rank_step) = (self.codes_before(shape), self.codes(files, 1) as i16);
        Some(Shape { files, ranks, first_code, table_step, rank_step, strips })
    }
}

/// What it takes to code one kind of window, worked out at compile time.
struct Shape {
    files: usize,
    ranks: usize,
    first_code: usize,
    /// From the codes of one place to those of the next.
    table_step: usize,
    /// What a strip's code is multiplied by for each rank that it is higher in the window.
    rank_step: i16,
    /// For each set of squares on a rank, its code in the strip that starts at each file.
    strips: [i16x8; 256],
}

impl<V: Variant> View<V> {
    /// How many patterns there are.
    pub const PATTERNS: usize = Windows::of::<V>().codes_before(Windows::of::<V>().shapes.len());

    /// Visits the pattern in each window. A king counts as a man there.
    #[inline(always)]
    pub fn visit_patterns(&self, mut visit: impl FnMut(usize)) {
        let [men, kings, their_men, their_kings] = self.sets;
        visit_windows::<V>([men | kings, their_men | their_kings], &mut visit);
    }

    /// The row of the weights that a pattern uses: its own, or else that of its mirror image.
    pub fn pattern_row(pattern: usize) -> usize {
        let windows = Windows::of::<V>();
        if !windows.share_tables {
            return pattern;
        }
        let shape = (1..windows.shapes.len()).filter(|&shape| windows.codes_before(shape) <= pattern).count();
        let ((files, ranks), first) = (windows.shapes[shape], windows.codes_before(shape));
        let digit = |square: usize| (pattern - first) / 3usize.pow(square as u32) % 3;
        let opposite = |square: usize| square / files * files + files - 1 - square % files;
        pattern.min(first + (0..files * ranks).rev().fold(0, |higher, square| 3 * higher + digit(opposite(square))))
    }
}

/// Each pattern's weights. As bytes, more stay in the cache.
#[derive(Clone)]
pub struct PatternTable<V>(Arc<[i8x16]>, PhantomData<V>);

impl<V: Variant> PatternTable<V> {
    pub fn new(weights: &[i16]) -> Option<Self> {
        let rows = weights.as_chunks::<PATTERN_WIDTH>().0;
        let bytes = |pattern| i8x16::from_i16x16_saturate(cast(rows[View::<V>::pattern_row(pattern)]));
        (!rows.is_empty()).then(|| Self((0..View::<V>::PATTERNS).map(bytes).collect(), PhantomData))
    }

    #[inline(always)]
    pub fn sum(&self, position: &Position<V>) -> i16x16 {
        let seen = |side: Bitboard| match position.turn() {
            Color::White => side,
            // Where left and right make no difference, turning the board over is quicker than turning it round.
            Color::Black if Windows::of::<V>().share_tables => side.swap_bytes(),
            Color::Black => side.reverse_bits(),
        };
        let (table, mut sum) = (&*self.0, i16x16::ZERO);
        let sides = [seen(position.ours()), seen(position.theirs())];
        visit_windows::<V>(sides, &mut |pattern| sum += i16x16::from_i8x16(table[pattern]));
        sum
    }
}

/// `sides` are our pieces and theirs, with our men going up.
#[inline(always)]
fn visit_windows<V: Variant>(sides: [Bitboard; 2], visit: &mut impl FnMut(usize)) {
    visit_shape::<V, 0>(sides, visit);
    visit_shape::<V, 1>(sides, visit);
    visit_shape::<V, 2>(sides, visit);
}

/// Works out the codes of all the windows along a rank at once.
#[inline(always)]
fn visit_shape<V: Variant, const SHAPE: usize>([ours, theirs]: [Bitboard; 2], visit: &mut impl FnMut(usize)) {
    let Some(shape) = (const { &Windows::of::<V>().shape(SHAPE) }) else { return };
    let margin = Windows::of::<V>().margin;
    let mut strips = [i16x8::ZERO; 8];
    for (rank, strip) in strips.iter_mut().enumerate() {
        let of = |side: Bitboard| shape.strips[usize::from((side >> (8 * rank)) as u8)];
        *strip = of(ours) + of(theirs) + of(theirs);
    }
    let mut table = shape.first_code;
    for window in strips[margin..8 - margin].windows(shape.ranks) {
        let codes = window.iter().rev().fold(i16x8::ZERO, |above, &strip| above * shape.rank_step + strip);
        for &code in &codes.as_array()[..=8 - shape.files] {
            visit(table + usize::from(code as u16));
            table += shape.table_step;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_core::{English, Turkish};

    fn rows<V: Variant>(fen: &str) -> Vec<usize> {
        let mut found = Vec::new();
        let view = View::of(&fen.parse::<Position<V>>().unwrap());
        view.visit_patterns(|pattern| found.push(View::<V>::pattern_row(pattern)));
        found.sort();
        found
    }

    #[test]
    fn a_turkish_shape_is_the_same_when_moved_or_mirrored_but_not_upside_down() {
        let shape = rows::<Turkish>("W:Wd4,d3:Be4");
        assert_eq!(shape.len(), 4 * 6 + 3 * 7 + 5 * 5);
        assert_eq!(shape, rows::<Turkish>("W:We4,e3:Bd4"));
        assert_eq!(shape, rows::<Turkish>("B:We5:BKd5,d6"));
        assert_ne!(shape, rows::<Turkish>("W:Wd5,d6:Be5"));
        assert_eq!(rows::<Turkish>("W:Wd4:BKa8"), rows::<Turkish>("W:We4:BKh1"));
    }

    #[test]
    fn only_mirror_images_share_a_row() {
        let used = (0..View::<Turkish>::PATTERNS).filter(|&pattern| View::<Turkish>::pattern_row(pattern) == pattern);
        // Half of all codes, and half again of those that are their own mirror image.
        let rows = |squares: u32, free_squares: u32| (3usize.pow(squares) + 3usize.pow(free_squares)) / 2;
        assert_eq!(used.count(), rows(9, 6) + rows(8, 4) + rows(8, 4));
    }

    #[test]
    fn each_english_window_has_its_own_table_of_eight_squares() {
        let table = 3usize.pow(8);
        let mut expected: Vec<_> = (0..25).map(|place| place * table).collect();
        // These corners are the first square of the first window, and the last of the last.
        expected[0] += 1;
        expected[24] += 2 * 3usize.pow(7);
        assert_eq!(rows::<English>("W:W29:B4"), expected);
        assert_eq!(View::<English>::PATTERNS, 25 * table);
    }
}
