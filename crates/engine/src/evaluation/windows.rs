//! Cuts the board into small windows, and numbers what they hold.

use super::View;
use crate::profile::Profile;
use checkers_core::Variant;
use checkers_core::bitboard::squares;

/// No window starts on the last rank.
pub const STARTING_RANKS: usize = 7;
/// As many as Turkish has.
pub const MOST_WINDOWS: usize = 72;
const MOST_SHAPES: usize = 5;

/// A code for each window of a [`Layout`].
pub type Codes = [u16; MOST_WINDOWS];

/// A kind of window, which stands at every place where it fits.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub files: usize,
    pub ranks: usize,
    /// The ranks that it keeps off, at each end of the board.
    pub margin: usize,
    /// It has one table for all its places, and not one for each.
    pub shares_table: bool,
}

impl Shape {
    const fn places_across(self) -> usize {
        9 - self.files
    }

    const fn places_up(self) -> usize {
        9 - 2 * self.margin - self.ranks
    }

    const fn fits_at(self, file: usize, rank: usize) -> bool {
        file < self.places_across() && rank >= self.margin && rank - self.margin < self.places_up()
    }
}

/// How a board is cut into windows. A pattern is a window's code, with a ternary digit for each square: empty, ours or
/// theirs. Each table's codes follow the last's.
#[derive(Clone, Copy)]
pub(crate) struct Windows {
    pub shapes: &'static [Shape],
    /// Two where only the dark squares are played on.
    pub files_per_square: usize,
    /// The windows that start on each rank add to units of their own, and not all to the first ones.
    pub units_by_rank: bool,
}

impl Windows {
    pub const fn of<V: Variant>() -> Self {
        Profile::of(V::NAME).windows
    }

    /// Whether left and right make no difference to the game.
    pub const fn are_symmetric(self) -> bool {
        self.files_per_square == 1
    }

    /// The first pattern of the last table.
    pub const fn last_table(self) -> usize {
        let last = self.shapes[self.shapes.len() - 1];
        self.codes_before(self.shapes.len()) - self.codes(last.files, last.ranks)
    }

    /// In how many ways so many files and ranks can be filled.
    const fn codes(self, files: usize, ranks: usize) -> usize {
        3usize.pow((files / self.files_per_square * ranks) as u32)
    }

    /// How many codes the first shapes have.
    const fn codes_before(self, index: usize) -> usize {
        let Some(last) = index.checked_sub(1) else { return 0 };
        let shape = self.shapes[last];
        let tables = if shape.shares_table { 1 } else { shape.places_across() * shape.places_up() };
        self.codes_before(last) + tables * self.codes(shape.files, shape.ranks)
    }

    /// Each shape's first pattern. Places without a shape come after every pattern.
    const fn first_patterns(self) -> [usize; MOST_SHAPES] {
        let (mut firsts, mut index) = ([usize::MAX; MOST_SHAPES], 0);
        while index < self.shapes.len() {
            firsts[index] = self.codes_before(index);
            index += 1;
        }
        firsts
    }

    const fn layout(self) -> Layout {
        let mut layout = Layout {
            first_windows: [0; STARTING_RANKS + 1],
            tables: [0; MOST_WINDOWS],
            worths: [[0; MOST_WINDOWS]; 64],
        };
        let (mut window, mut rank) = (0, 0);
        while rank < STARTING_RANKS {
            let mut index = 0;
            while index < self.shapes.len() {
                let mut file = 0;
                while self.shapes[index].fits_at(file, rank) {
                    self.place(&mut layout, window, index, file, rank);
                    (window, file) = (window + 1, file + 1);
                }
                index += 1;
            }
            rank += 1;
            layout.first_windows[rank] = window;
        }
        layout
    }

    /// Makes `window` the one of the shape with this index that starts at this file and rank.
    const fn place(self, layout: &mut Layout, window: usize, index: usize, file: usize, rank: usize) {
        let shape = self.shapes[index];
        let codes = self.codes(shape.files, shape.ranks);
        assert!(codes <= 1 << 16, "a window's code must fit in 16 bits");
        let table = if shape.shares_table { 0 } else { (rank - shape.margin) * shape.places_across() + file };
        layout.tables[window] = self.codes_before(index) + table * codes;
        let mut square = 0;
        while square < shape.files * shape.ranks {
            let (up, across) = (square / shape.files, square % shape.files);
            let worth = self.codes(shape.files, up) * self.codes(across, 1);
            layout.worths[8 * (rank + up) + file + across][window] = worth as u16;
            square += 1;
        }
    }
}

/// A game's windows, in the order of the ranks on which they start. It is worked out at compile time.
pub struct Layout {
    /// For each rank, and then for the one on which none starts.
    first_windows: [usize; STARTING_RANKS + 1],
    /// The first pattern of each window's table.
    tables: [usize; MOST_WINDOWS],
    /// For each square, what a piece of ours there adds to the codes.
    worths: [Codes; 64],
}

impl Layout {
    #[inline(always)]
    pub const fn of<V: Variant>() -> &'static Self {
        const { &Windows::of::<V>().layout() }
    }

    pub const fn windows(&self) -> usize {
        self.first_windows[STARTING_RANKS]
    }

    /// Visits the pattern of each window that starts on this rank.
    #[inline(always)]
    pub fn visit_rank(&self, rank: usize, codes: &Codes, mut visit: impl FnMut(usize)) {
        let windows = self.first_windows[rank]..self.first_windows[rank + 1];
        for (table, &code) in self.tables[windows.clone()].iter().zip(&codes[windows]) {
            visit(table + usize::from(code));
        }
    }
}

impl<V: Variant> View<V> {
    /// How many patterns there are.
    pub const PATTERNS: usize = Windows::of::<V>().codes_before(Windows::of::<V>().shapes.len());

    /// Visits the rank on which each window starts, and its pattern. A king counts as a man there.
    #[inline(always)]
    pub fn visit_patterns(&self, mut visit: impl FnMut(usize, usize)) {
        let codes = self.codes();
        for rank in 0..STARTING_RANKS {
            Layout::of::<V>().visit_rank(rank, &codes, |pattern| visit(rank, pattern));
        }
    }

    /// The sum of what each piece adds to the codes.
    pub(super) fn codes(&self) -> Codes {
        let mut codes = [0; MOST_WINDOWS];
        for (set, digit) in self.sets.into_iter().zip([1, 1, 2, 2]) {
            for square in squares(set) {
                for (code, worth) in codes.iter_mut().zip(&Layout::of::<V>().worths[square.index()]) {
                    *code += digit * worth;
                }
            }
        }
        codes
    }

    /// The row of the weights that a pattern uses: its own, or else that of its mirror image.
    pub fn pattern_row(pattern: usize) -> usize {
        let windows = Windows::of::<V>();
        if !windows.are_symmetric() {
            return pattern;
        }
        let firsts = const { Windows::of::<V>().first_patterns() };
        let index = firsts.partition_point(|&first| first <= pattern) - 1;
        let (shape, first) = (windows.shapes[index], firsts[index]);
        let codes = windows.codes(shape.files, shape.ranks);
        let (place, mut code) = ((pattern - first) / codes, (pattern - first) % codes);
        let opposite = |at: usize, across: usize| at / across * across + across - 1 - at % across;
        let mut mirrored = if shape.shares_table { 0 } else { opposite(place, shape.places_across()) * codes };
        for square in 0..shape.files * shape.ranks {
            mirrored += code % 3 * 3usize.pow(opposite(square, shape.files) as u32);
            code /= 3;
        }
        pattern.min(first + mirrored)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_core::{English, Position, Turkish};

    fn rows<V: Variant>(fen: &str) -> Vec<usize> {
        let mut found = Vec::new();
        let view = View::of(&fen.parse::<Position<V>>().unwrap());
        view.visit_patterns(|_, pattern| found.push(View::<V>::pattern_row(pattern)));
        found.sort();
        found
    }

    #[test]
    fn a_turkish_position_is_the_same_when_mirrored_but_not_upside_down() {
        let position = rows::<Turkish>("W:Wd4,d3:Be4");
        assert_eq!(position.len(), 4 * 6 + 2 * 7 + 5 * 4 + 8 + 6);
        assert_eq!(position, rows::<Turkish>("W:We4,e3:Bd4"));
        assert_eq!(position, rows::<Turkish>("B:We5:BKd5,d6"));
        assert_ne!(position, rows::<Turkish>("W:Wd5,d6:Be5"));
    }

    #[test]
    fn only_a_turkish_view_has_a_mirror_image() {
        let view = |fen: &str| View::<Turkish>::of(&fen.parse().unwrap());
        assert_eq!(view("W:Wd4,Ka1:Bg6").mirrored(), Some(view("W:We4,Kh1:Bb6")));
        assert_eq!(View::<English>::of(&"W:W29:B4".parse().unwrap()).mirrored(), None);
    }

    #[test]
    fn only_its_file_sees_a_turkish_king_on_the_last_rank() {
        let [corner, beside] = ["W:Wd4:BKa8", "W:Wd4:BKb8"].map(rows::<Turkish>);
        assert_eq!(corner.iter().filter(|row| !beside.contains(row)).count(), 1);
    }

    #[test]
    fn only_mirror_images_share_a_row() {
        let used = (0..View::<Turkish>::PATTERNS).filter(|&pattern| View::<Turkish>::pattern_row(pattern) == pattern);
        // Half of all codes, and half again of those that are their own mirror image.
        let rows = |squares: u32, free_squares: u32| (3usize.pow(squares) + 3usize.pow(free_squares)) / 2;
        let (files, ranks) = (4 * 3usize.pow(8), 6 * rows(8, 4));
        assert_eq!(used.count(), rows(9, 6) + rows(10, 5) + rows(10, 6) + files + ranks);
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
