use crate::search::Judgement;
use crate::{Limits, Score};
use checkers_core::{Position, Variant};

/// A rung of the ladder, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u32);

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub limits: Limits,
    pub judgement: Judgement,
}

impl Level {
    pub const EASY: Self = Self(3);
    pub const MEDIUM: Self = Self(9);
    pub const HARD: Self = Self(18);

    pub fn new(number: u32) -> Option<Self> {
        (number > 0).then_some(Self(number))
    }

    pub fn named(name: &str) -> Option<Self> {
        match name {
            "easy" => Some(Self::EASY),
            "medium" => Some(Self::MEDIUM),
            "hard" => Some(Self::HARD),
            _ => None,
        }
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// Only the strongest levels know the endgame tables.
    pub fn uses_tables(self) -> bool {
        self.0 >= 19
    }

    pub(crate) fn style<V: Variant>(self, _: &Position<V>) -> Style {
        let failing = 14u32.saturating_sub(self.0);
        Style {
            limits: Limits::nodes(1 << self.0.min(22)),
            judgement: Judgement { noise: 12 * failing as Score, oversight: 7 * failing },
        }
    }
}
