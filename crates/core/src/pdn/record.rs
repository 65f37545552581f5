use super::Tags;
use crate::{AnyGame, Color, VariantName};

/// A game with its notes, as PDN holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub variant: VariantName,
    /// A FEN.
    pub start: String,
    /// Without `GameType`, `FEN`, `SetUp` and `Result`, which the other fields hold.
    pub tags: Tags,
    pub result: Option<GameResult>,
    pub line: Line,
}

/// Moves that follow one another: the game itself, or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Stands before the first move.
    pub comment: String,
    pub moves: Vec<Node>,
}

/// A move and its notes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub notation: String,
    pub mark: Option<Mark>,
    /// Stands after the move.
    pub comment: String,
    /// Lines played instead of this move.
    pub variations: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Color),
    Draw,
}

/// A move's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

impl Mark {
    /// In the order of the glyphs `$1` to `$6`.
    pub const ALL: [Self; 6] =
        [Self::Good, Self::Mistake, Self::Brilliant, Self::Blunder, Self::Interesting, Self::Dubious];

    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Good => "!",
            Self::Mistake => "?",
            Self::Brilliant => "!!",
            Self::Blunder => "??",
            Self::Interesting => "!?",
            Self::Dubious => "?!",
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.as_str() == text)
    }
}

impl Line {
    /// Adds to the comment at the line's end. Every run of white space becomes one space.
    pub(super) fn add_comment(&mut self, text: &str) {
        super::scan::append_words(self.moves.last_mut().map_or(&mut self.comment, |node| &mut node.comment), text);
    }
}

impl From<&AnyGame> for Record {
    fn from(game: &AnyGame) -> Self {
        let moves = game.moves().into_iter().map(|notation| Node { notation, ..Node::default() }).collect();
        Self {
            variant: game.variant(),
            start: game.start_fen(),
            tags: Tags::new(),
            result: game.outcome().map(|outcome| outcome.winner.map_or(GameResult::Draw, GameResult::Win)),
            line: Line { comment: String::new(), moves },
        }
    }
}
