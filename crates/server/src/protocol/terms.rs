//! The nouns that both directions use. They stand apart from `core`'s, so that it can change freely.

use checkers_core as core;
use serde::{Deserialize, Serialize};

/// Declares a wire enum with the same variants as one in `core`, and the conversions between them.
macro_rules! mirror {
    ($name:ident = $core:ty { $($variant:ident),+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($variant),+
        }

        impl From<$core> for $name {
            fn from(value: $core) -> Self {
                match value {
                    $(<$core>::$variant => Self::$variant),+
                }
            }
        }

        impl From<$name> for $core {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant => Self::$variant),+
                }
            }
        }
    };
}

mirror!(Variant = core::VariantName { English, Turkish });
mirror!(Color = core::Color { White, Black });
mirror!(
    Reason = core::Reason { NoPieces, NoMoves, LoneKings, Repetition, MoveLimit, Resigned, Agreed, Timeout, Abandoned }
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    pub winner: Option<Color>,
    pub reason: Reason,
}

impl From<core::Outcome> for Outcome {
    fn from(outcome: core::Outcome) -> Self {
        Self { winner: outcome.winner.map(Color::from), reason: outcome.reason.into() }
    }
}

/// A player keeps their seat while the colours swap. The host moves first in odd rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RoomKind {
    Friend,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rules {
    pub variant: Variant,
    /// The colour that opens every round: black for "Dark moves first".
    pub first: Color,
    pub clock: Option<TimeControl>,
}

impl Rules {
    pub fn checked(self) -> Result<Self, super::Refusal> {
        if self.clock.is_none_or(TimeControl::is_valid) { Ok(self) } else { Err(super::Refusal::BadClock) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimeControl {
    /// Each side's time at the start: from 1 to `MAX_CLOCK_SECONDS`.
    pub seconds: u32,
    /// Seconds added by each move: at most `MAX_INCREMENT_SECONDS`.
    pub increment: u32,
}

impl TimeControl {
    pub fn is_valid(self) -> bool {
        (1..=super::MAX_CLOCK_SECONDS).contains(&self.seconds) && self.increment <= super::MAX_INCREMENT_SECONDS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

/// All that players can say to each other. Each page words them in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
    Goodbye,
}
