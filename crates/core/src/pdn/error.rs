use super::{MAX_FILE_BYTES, MAX_NESTING};
use crate::Color;
use std::fmt;

/// Why a file or one of its games cannot be read or written, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What is wrong.
    pub fault: Box<Fault>,
    /// The game's number in its file, from 1.
    pub game: Option<usize>,
    /// The line of the file, from 1.
    pub line: Option<usize>,
    /// The move, where one is at fault.
    pub place: Option<MovePlace>,
}

/// The move at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MovePlace {
    /// The plies played before it.
    pub ply: usize,
    /// As the file counts its moves.
    pub number: u32,
    /// The side that was to play it.
    pub turn: Color,
    /// As it was written.
    pub notation: String,
}

/// What keeps a file or a game from being read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The file is longer than [`MAX_FILE_BYTES`].
    #[error("the file is too large: the limit is {} MB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// Nothing in the file looks like a game.
    #[error("no games found: this is not PDN")]
    NoGames,
    /// The game is another kind of draughts.
    #[error(
        "this {} {name}{}; only English checkers and Turkish draughts can be read",
        .game_type.map_or("looks like", |_| "is"),
        .game_type.map(|number| format!(" (GameType {number})")).unwrap_or_default()
    )]
    OtherGame {
        /// Its name, in English.
        name: String,
        /// Its `GameType`, or `None` where the kind is guessed.
        game_type: Option<u32>,
    },
    /// Variations are nested deeper than [`MAX_NESTING`].
    #[error("variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    /// A `{` has no `}`.
    #[error("a comment opens with {{ and is never closed")]
    UnclosedComment,
    /// A `(` has no `)`.
    #[error("a variation opens with ( and is never closed")]
    UnclosedVariation,
    /// This tag is malformed.
    #[error("bad tag {0}: write it as [Name \"value\"]")]
    BadTag(String),
    /// A position or a move breaks the rules.
    #[error(transparent)]
    Rules(#[from] crate::Error),
}

impl Fault {
    /// A stable name for the cause, from which a page can word its own message.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLarge => "too_large",
            Self::NoGames => "no_games",
            Self::OtherGame { .. } => "other_game",
            Self::TooDeep => "too_deep",
            Self::UnclosedComment => "unclosed_comment",
            Self::UnclosedVariation => "unclosed_variation",
            Self::BadTag(_) => "bad_tag",
            Self::Rules(error) => error.code(),
        }
    }

    /// The other game's name, or the input at fault.
    pub fn text(&self) -> &str {
        match self {
            Self::OtherGame { name: text, .. } | Self::BadTag(text) => text,
            Self::Rules(error) => error.text(),
            _ => "",
        }
    }

    /// The limit that was passed, the other game's `GameType`, or the pieces that must be taken.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::TooLarge => Some(MAX_FILE_BYTES >> 20),
            Self::TooDeep => Some(MAX_NESTING),
            Self::OtherGame { game_type, .. } => game_type.map(|number| number as usize),
            Self::Rules(error) => error.count(),
            _ => None,
        }
    }

    /// Some of the moves that could be meant.
    pub fn choices(&self) -> &[String] {
        match self {
            Self::Rules(error) => error.choices(),
            _ => &[],
        }
    }
}

impl Error {
    /// Whether the text is of a game that is neither English nor Turkish.
    pub fn is_other_game(&self) -> bool {
        matches!(*self.fault, Fault::OtherGame { .. })
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { fault: Box::new(fault), game: None, line: None, place: None }
    }
}

impl From<crate::Error> for Error {
    fn from(error: crate::Error) -> Self {
        Fault::Rules(error).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whereabouts = [
            self.game.map(|game| format!("game {game}")),
            self.line.map(|line| format!("line {line}")),
            self.place.as_ref().map(|place| format!("move {} ({})", place.number, place.turn)),
        ];
        match whereabouts.into_iter().flatten().collect::<Vec<_>>().join(", ").as_str() {
            "" => write!(f, "{}", self.fault),
            whereabouts => write!(f, "{whereabouts}: {}", self.fault),
        }
    }
}

impl std::error::Error for Error {}
