//! What the engine must be told about each variant. [`crate::Tuning`] has the search's numbers, and `data` the files.

use crate::Score;
use crate::evaluation::{Shape, Windows};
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
    /// One king changes the whole game, so positions with kings have heads of their own in a network with patterns.
    pub has_king_heads: bool,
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
                windows: Windows {
                    shapes: &[Shape { files: 4, ranks: 4, margin: 0, shares_table: false }],
                    files_per_square: 2,
                    units_by_rank: false,
                },
                has_king_heads: false,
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
                windows: Windows {
                    shapes: &[
                        // Whole files and ranks show the long captures, and the way to the crown.
                        Shape { files: 1, ranks: 8, margin: 0, shares_table: false },
                        Shape { files: 8, ranks: 1, margin: 1, shares_table: false },
                        // A shot needs the same few men wherever it happens, and none stands on the first or last rank.
                        Shape { files: 3, ranks: 3, margin: 1, shares_table: true },
                        Shape { files: 2, ranks: 5, margin: 1, shares_table: true },
                        Shape { files: 5, ranks: 2, margin: 1, shares_table: true },
                    ],
                    files_per_square: 1,
                    units_by_rank: true,
                },
                has_king_heads: true,
                needs_finishing: false,
                table_pieces: 3,
                largest_ending_pieces: 4,
                // No piece can catch a single other one, so it changes no result whether that ending is played out.
                distinct_rules: &[Rules::Standard],
            },
        }
    }
}
