use super::lexer::{Kind, Lexer};
use super::replay::{self, Replay};
use super::scan::{Points, count_line_ends};
use super::{Error, Fault, GameResult, Record, Tags, game_type, letters, resolve};
use crate::{Position, Turkish, Variant, VariantName, with_variant};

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
    /// The result as words give it.
    pub(super) stated: Option<GameResult>,
    /// Whether most of its moves are lettered and diagonal.
    pub(super) is_diagonal: bool,
    pub(super) first_move: Option<&'a str>,
    /// A fault of syntax, and its offset in `text`.
    pub(super) fault: Option<(Fault, usize)>,
}

/// Where a game's main line leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The moves of the main line, by both sides together.
    pub plies: usize,
    /// The position at the end of the main line.
    pub final_fen: String,
    /// Whether any move has an alternative.
    pub has_variations: bool,
}

impl<'a> Entry<'a> {
    /// The game as it stands in its file. Read alone, it gives the same game.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The line of the file on which [`Self::text`] starts, from 1.
    pub fn line(&self) -> usize {
        self.first_line
    }

    /// Fails for any other kind of draughts.
    pub fn variant(&self) -> Result<VariantName, Error> {
        self.named_variant().unwrap_or_else(|| Ok(self.implied_variant())).map_err(|fault| self.locate(fault, 0))
    }

    fn named_variant(&self) -> Option<Result<VariantName, Fault>> {
        self.game_type.as_deref().map(game_type::from_tag).or_else(|| game_type::from_name(self.tags.get("Variant")?))
    }

    fn implied_variant(&self) -> VariantName {
        // The two ends of a Turkish chain may lie on a diagonal.
        let opens_as_turkish = || {
            let start = self.start::<Turkish>().ok().zip(self.first_move);
            start.is_some_and(|(start, first)| start.candidate_routes(first).is_ok())
        };
        if self.is_diagonal && !opens_as_turkish() {
            return VariantName::English;
        }
        game_type::from_notation(self.fen.as_deref(), self.first_move)
    }

    /// The result that the text states, if it states one.
    pub fn result(&self) -> Option<GameResult> {
        let first = game_type::first_player(self.variant().ok()?);
        match self.points {
            Some(Points::FirstWins) => Some(GameResult::Win(first)),
            Some(Points::SecondWins) => Some(GameResult::Win(!first)),
            Some(Points::Draw) => Some(GameResult::Draw),
            Some(Points::Unknown) | None => self.stated,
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
        let (record, warnings, fault) = self.read_to_fault()?;
        fault.map_or(Ok((record, warnings)), Err)
    }

    /// As [`Self::read`], but a bad move only ends the main line. It is returned last, and the text from there
    /// on is kept as a comment.
    ///
    /// ```
    /// use checkers_core::pdn::File;
    ///
    /// let file = File::decode(b"11-15 22-18 9-13 18x11")?;
    /// let (record, _warnings, fault) = file.entries().next().unwrap().read_to_fault()?;
    /// assert_eq!(record.line.moves[1].comment, "9-13 18x11");
    /// assert_eq!(fault.unwrap().fault.code(), "capture_required");
    /// # Ok::<(), checkers_core::pdn::Error>(())
    /// ```
    pub fn read_to_fault(&self) -> Result<(Record, Vec<Error>, Option<Error>), Error> {
        with_variant!(self.variant()?, V => {
            let start = self.start::<V>().map_err(|error| self.diagnose(error))?;
            let (line, warnings, fault) = Replay::run(self, start);
            let tags = self.tags.clone();
            let record = Record { variant: V::NAME, start: start.to_string(), tags, result: self.result(), line };
            match fault.map(|fault| self.diagnose(fault)) {
                Some(error) if error.is_other_game() => Err(error),
                fault => Ok((record, warnings, fault)),
            }
        })
    }

    /// Where no FEN says who starts, the first move shows it.
    fn start<V: Variant>(&self) -> Result<Position<V>, Error> {
        if let Some((fault, offset)) = &self.fault {
            return Err(self.locate(fault.clone(), *offset));
        }
        let is_lettered = game_type::from_notation(self.fen.as_deref(), None) == VariantName::Turkish;
        let parse = |fen: &str| {
            let fen = if is_lettered && V::NAME != VariantName::Turkish { &letters::own_fen::<V>(fen) } else { fen };
            fen.parse::<Position<V>>().map_err(|error| self.locate(error, 0))
        };
        let usual = game_type::first_player(V::NAME);
        let position = match self.fen.as_deref().map(|fen| (fen, fen.strip_prefix('?'))) {
            Some((fen, None)) => return parse(fen),
            Some((_, Some(pieces))) => parse(&format!("{}{pieces}", &usual.to_string()[..1]))?,
            None => Position::start(usual),
        };
        let other_starts = self.first_move.is_some_and(|first| resolve::moves_other_side(&position, first));
        Ok(if other_starts { position.passed() } else { position })
    }

    /// An untagged game that fails may be another kind of draughts.
    fn diagnose(&self, error: Error) -> Error {
        if self.named_variant().is_some() || self.fault.is_some() {
            return error;
        }
        if self.is_diagonal
            && let Some(fault) = game_type::other_diagonal_game(&error.fault)
        {
            return Error { fault: fault.into(), ..error };
        }
        let fails_at_once = error.place.as_ref().is_none_or(|place| Some(place.notation.as_str()) == self.first_move);
        let moves = Lexer::new(self.text).filter(|token| token.kind == Kind::Move).map(|token| token.text);
        let other_game = fails_at_once.then(|| game_type::larger_board(self.fen.as_deref().into_iter().chain(moves)));
        other_game.flatten().map_or(error, |fault| self.locate(fault, 0))
    }

    pub(super) fn locate(&self, fault: impl Into<Error>, offset: usize) -> Error {
        let line = self.first_line + count_line_ends(&self.text[..offset]);
        Error { game: Some(self.number), line: Some(line), ..fault.into() }
    }
}
