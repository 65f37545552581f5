//! What the engine must be told about each variant. [`crate::Tuning`] has the search's numbers, and `data` the files.

use crate::Score;
use crate::evaluation::Windows;
use checkers_core::{Rules, VariantName};

pub struct Profile {
    /// The lead that multiplies the odds of winning by e. A man counts for more in English, which has fewer.
    pub points_per_logit: Score,
    /// A king's worth in the material count that the network adds to.
    pub king: Score,
    /// The same in the handmade evaluation, which also values a man on each row from its own side's first.
    pub handmade_king: Score,
    pub handmade_rows: [Score; 8],
    /// The parts of the board that the network looks up whole.
    pub windows: Windows,
    /// Kings move one step, so a won ending must be steered: see `evaluation::finishing`.
    pub needs_finishing: bool,
    /// The pieces in the small tables, and in the largest endings.
    pub table_pieces: u32,
    pub largest_ending_pieces: u32,
    /// The rules that need tables of their own.
    pub distinct_rules: &'static [Rules],
}

impl Profile {
    #[inline(always)]
    pub const fn of(variant: VariantName) -> Self {
        match variant {
            VariantName::English => Self {
                points_per_logit: 45,
                king: 130,
                handmade_king: 135,
                handmade_rows: [10, 0, 0, 2, 4, 6, 8, 0],
                // On so small a board, it matters where a formation stands.
                windows: Windows { shapes: &[(4, 4)], margin: 0, files_per_square: 2, share_tables: false },
                needs_finishing: true,
                table_pieces: 4,
                largest_ending_pieces: 6,
                distinct_rules: &[Rules::Standard, Rules::Tournament],
            },
            VariantName::Turkish => Self {
                points_per_logit: 90,
                king: 300,
                handmade_king: 320,
                handmade_rows: [0, 0, 2, 5, 10, 22, 60, 0],
                // A shot needs the same few men wherever it happens, and no man stands on the first or last rank.
                windows: Windows {
                    shapes: &[(3, 3), (2, 4), (4, 2)],
                    margin: 1,
                    files_per_square: 1,
                    share_tables: true,
                },
                needs_finishing: false,
                table_pieces: 3,
                largest_ending_pieces: 4,
                // No piece can catch a single other one, so it changes no result whether that ending is played out.
                distinct_rules: &[Rules::Standard],
            },
        }
    }
}
