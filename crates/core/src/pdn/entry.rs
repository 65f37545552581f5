use super::lexer::{Kind, Lexer};
use super::replay::{self, Replay};
use super::scan::{Points, count_line_ends};
use super::{Error, Fault, GameResult, Record, Tags, game_type, resolve};
use crate::{Position, Variant, VariantName, with_variant};

/// One game of a file. Its tags are read; its moves are replayed on request.
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    /// From 1.
    pub number: usize,
    /// As in [`Record::tags`].
    pub tags: Tags,
    pub(super) text: &'a str,
    pub(super) first_line: usize,
    pub(super) game_type: Option<String>,
    pub(super) fen: Option<String>,
    pub(super) points: Option<Points>,
    pub(super) first_move: Option<&'a str>,
    /// A fault of syntax, and its offset in `text`.
    pub(super) fault: Option<(Fault, usize)>,
}

/// Where a game's main line leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub plies: usize,
    pub final_fen: String,
    pub has_variations: bool,
}

impl Entry<'_> {
    /// Fails for any other kind of draughts.
    pub fn variant(&self) -> Result<VariantName, Error> {
        match &self.game_type {
            Some(tag) => game_type::from_tag(tag).map_err(|fault| self.locate(fault, 0)),
            None => Ok(game_type::from_notation(self.fen.as_deref(), self.first_move)),
        }
    }

    pub fn result(&self) -> Option<GameResult> {
        let first = game_type::first_player(self.variant().ok()?);
        match self.points? {
            Points::FirstWins => Some(GameResult::Win(first)),
            Points::SecondWins => Some(GameResult::Win(!first)),
            Points::Draw => Some(GameResult::Draw),
            Points::Unknown => None,
        }
    }

    /// Replays the main line and keeps nothing of it. It fails exactly when [`Self::read`] does.
    pub fn summary(&self) -> Result<Summary, Error> {
        with_variant!(self.variant()?, V => {
            self.start::<V>().and_then(|start| replay::summarise(self, start)).map_err(|error| self.diagnose(error))
        })
    }

    /// The whole game, and a warning for each variation that could not be played and is kept as a comment.
    pub fn read(&self) -> Result<(Record, Vec<Error>), Error> {
        with_variant!(self.variant()?, V => self.read_as::<V>().map_err(|error| self.diagnose(error)))
    }

    fn read_as<V: Variant>(&self) -> Result<(Record, Vec<Error>), Error> {
        let start = self.start::<V>()?;
        let (line, warnings) = Replay::run(self, start)?;
        let tags = self.tags.clone();
        Ok((Record { variant: V::NAME, start: start.to_string(), tags, result: self.result(), line }, warnings))
    }

    /// Where no FEN says who starts, the first move shows it.
    fn start<V: Variant>(&self) -> Result<Position<V>, Error> {
        if let Some((fault, offset)) = &self.fault {
            return Err(self.locate(fault.clone(), *offset));
        }
        let parse = |fen: &str| fen.parse::<Position<V>>().map_err(|error| self.locate(error, 0));
        let usual = game_type::first_player(V::NAME);
        let position = match self.fen.as_deref().map(|fen| (fen, fen.strip_prefix('?'))) {
            Some((fen, None)) => return parse(fen),
            Some((_, Some(pieces))) => parse(&format!("{}{pieces}", &usual.to_string()[..1]))?,
            None => Position::start(usual),
        };
        let other_starts = self.first_move.is_some_and(|first| resolve::moves_other_side(&position, first));
        Ok(if other_starts { position.passed() } else { position })
    }

    /// An untagged game that fails at once may be one for a larger board.
    fn diagnose(&self, error: Error) -> Error {
        let fails_at_once = error.place.as_ref().is_none_or(|place| Some(place.notation.as_str()) == self.first_move);
        let moves = Lexer::new(self.text).filter(|token| token.kind == Kind::Move).map(|token| token.text);
        let suspect = self.game_type.is_none() && self.fault.is_none() && fails_at_once;
        let other_game = suspect.then(|| game_type::larger_board(self.fen.as_deref().into_iter().chain(moves)));
        other_game.flatten().map_or(error, |fault| self.locate(fault, 0))
    }

    pub(super) fn locate(&self, fault: impl Into<Error>, offset: usize) -> Error {
        let line = self.first_line + count_line_ends(&self.text[..offset]);
        Error { game: Some(self.number), line: Some(line), ..fault.into() }
    }
}
