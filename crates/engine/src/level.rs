use crate::{Limits, Score};

/// A rung of the ladder, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u32);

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

    pub(crate) fn limits(self) -> Limits {
        Limits::nodes(4 << self.0.min(21))
    }

    /// The most by which this level misjudges a position.
    pub(crate) fn noise(self) -> Score {
        2 + 8 * 12u32.saturating_sub(self.0) as Score
    }
}
