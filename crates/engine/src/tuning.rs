//! The search's tunable numbers. `checkers match` can set each by name; 0 turns a heuristic off.

use checkers_core::VariantName;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $english:expr, $turkish:expr;)+) => {
        /// The numbers that steer a search.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)+
        }

        impl Tuning {
            /// The names that [`Self::get`] and [`Self::with`] know.
            pub const NAMES: &[&str] = &[$(stringify!($name)),+];

            /// The numbers that a variant plays with.
            pub const fn of(variant: VariantName) -> Self {
                match variant {
                    VariantName::English => Self { $($name: $english),+ },
                    VariantName::Turkish => Self { $($name: $turkish),+ },
                }
            }

            /// The number with that name, if there is one.
            pub fn get(self, name: &str) -> Option<i32> {
                match name {
                    $(stringify!($name) => Some(self.$name),)+
                    _ => None,
                }
            }

            /// `None` where no number has that name.
            pub fn with(self, name: &str, value: u16) -> Option<Self> {
                match name {
                    $(stringify!($name) => Some(Self { $name: value.into(), ..self }),)+
                    _ => None,
                }
            }
        }
    };
}

// name: English, Turkish;
tuning! {
    /// Half the width of the first window around the last depth's score.
    aspiration: 12, 19;
    /// Late moves lose ln(depth) × ln(move number) times this many hundredths of a ply.
    reduction: 55, 40;
    /// The same for a move that leaves a piece to be taken.
    sacrifice_lateness: 50, 36;
    /// A node whose evaluation beats beta by this much for each ply left is not searched.
    futility: 25, 36;
    /// The most plies left at which that is done.
    futility_depth: 5, 5;
    /// A shallow search that beats beta by this much stands in for the deep one.
    probcut: 40, 86;
    /// Near the horizon, only this many moves plus the depth squared are tried, and after them only sacrifices.
    late_moves: 0, 5;
    /// Where a piece can be taken, a move that saves it ranks this much above its history.
    rescue: 0, 30_000;
    /// A forced move costs no depth.
    forced_extension: 1, 1;
    /// Nor does a choice among this many captures.
    forced_captures: 1, 3;
    /// A late move that leaves a piece to be taken loses this many plies more.
    sacrifice_reduction: 1, 0;
    /// Right after a capture, it loses only half as many in all.
    follow_up: 0, 1;
    /// At the last ply, it is not searched if the exchange that it starts leaves the evaluation this far below alpha.
    exchange: 70, 168;
    /// At the last ply, a node whose evaluation is this far below beta is not searched.
    razor: 0, 352;
    /// At the horizon, a side that stands to lose a piece plays one more move, unless it leads beta by this much.
    threat_extension: 200, 288;
    /// Futility pruning needs this much more where a piece can be taken.
    threat_futility: 60, 63;
    /// A node whose evaluation is this much below alpha for each ply left tries only sacrifices.
    hopeless: 25, 36;
    /// The remembered move gains a ply if a shallow search leaves all others this far behind it.
    singular: 12, 25;
    /// In the opening, a level may choose any move within this much of the best.
    opening_variety: 6, 8;
    /// The same for each side's first two moves of a game, where one move would otherwise nearly always win out.
    first_moves_variety: 26, 14;
}
