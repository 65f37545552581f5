use crate::{Color, Error};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    pub reason: Reason,
}

impl Outcome {
    pub const fn win(winner: Color, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }

    pub const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}

/// Why a game ended. The first five follow from the moves and are tested in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    NoPieces,
    NoMoves,
    LoneKings,
    Repetition,
    MoveLimit,
    Resigned,
    Agreed,
    Timeout,
    Abandoned,
}

impl Reason {
    pub const ALL: [Self; 9] = [
        Self::NoPieces,
        Self::NoMoves,
        Self::LoneKings,
        Self::Repetition,
        Self::MoveLimit,
        Self::Resigned,
        Self::Agreed,
        Self::Timeout,
        Self::Abandoned,
    ];

    pub const fn as_str(self) -> &'static str {
        match self {
            Self::NoPieces => "no_pieces",
            Self::NoMoves => "no_moves",
            Self::LoneKings => "lone_kings",
            Self::Repetition => "repetition",
            Self::MoveLimit => "move_limit",
            Self::Resigned => "resigned",
            Self::Agreed => "agreed",
            Self::Timeout => "timeout",
            Self::Abandoned => "abandoned",
        }
    }

    /// The players or their clocks end the game this way; the board does not.
    pub const fn is_declared(self) -> bool {
        matches!(self, Self::Resigned | Self::Agreed | Self::Timeout | Self::Abandoned)
    }
}

impl FromStr for Reason {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let known = Self::ALL.into_iter().find(|reason| reason.as_str() == text);
        known.ok_or_else(|| Error::outcome(text, "there is no such reason"))
    }
}
