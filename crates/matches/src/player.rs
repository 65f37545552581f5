use super::SharedTables;
use super::setting::{EngineSetting, Kind, Setting};
use anyhow::{Context, Result, ensure};
use checkers_core::{Game, Move, MoveList, Position, Variant};
use checkers_engine::book::Book;
use checkers_engine::{Engine, Limits, Report, Request, bundled_weights};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

/// One side of a match, ready to move.
pub enum Player<V> {
    /// Plays any legal move.
    Random,
    /// Plays for the best material balance after one exchange.
    Novice,
    /// Another program.
    Outside(Outside),
    /// This build, and how it is asked.
    Engine(Box<Engine<V>>, Request),
}

impl<V: Variant> Player<V> {
    /// `ms` is the time for a move where the setting gives no limit or level.
    pub fn new(setting: &Setting, ms: u32, tables: Option<&SharedTables<V>>) -> Result<Self> {
        Ok(match &setting.kind {
            Kind::Random => Self::Random,
            Kind::Novice => Self::Novice,
            Kind::Command(line) => Self::Outside(Outside::start(line, ms)?),
            Kind::Engine(setting) => Self::engine(setting, ms, tables)?,
        })
    }

    fn engine(setting: &EngineSetting, ms: u32, tables: Option<&SharedTables<V>>) -> Result<Self> {
        let mut engine = Engine::default();
        match setting.weights.as_deref() {
            Some("handmade") => {}
            Some(path) => engine.load_weights(&std::fs::read(path).with_context(|| format!("cannot read {path}"))?)?,
            None => engine.load_weights(bundled_weights(V::NAME))?,
        }
        if let Some(tables) = tables.filter(|_| !setting.without_tables) {
            tables.give_to(&mut engine);
        }
        if !setting.without_book {
            engine.set_book(Book::bundled().into());
        }
        engine.set_tuning(setting.tuning(V::NAME));
        let unlimited = setting.level.is_none() && setting.limits == Limits::default();
        let limits = if unlimited { Limits::ms(ms.into()) } else { setting.limits };
        Ok(Self::Engine(Box::new(engine), Request { level: setting.level, limits, seed: 0 }))
    }

    /// An engine at full strength, with so many nodes a move.
    pub fn searching(engine: Engine<V>, nodes: u64) -> Self {
        Self::Engine(Box::new(engine), Request { limits: Limits::nodes(nodes), ..Request::default() })
    }

    /// Forgets the last game, so that games are independent.
    pub fn new_game(&mut self) {
        if let Self::Engine(engine, _) = self {
            engine.forget();
        }
    }

    /// The time that the player has for a move, if that is its limit.
    pub fn ms(&self) -> Option<f64> {
        match self {
            Self::Outside(outside) => Some(outside.ms.into()),
            Self::Engine(_, request) => request.limits.ms,
            Self::Random | Self::Novice => None,
        }
    }

    /// A move in a game that is not over, and the search behind it if it was ours.
    pub fn choose(&mut self, game: &Game<V>, random: &mut fastrand::Rng) -> Result<(Move, Option<Report>)> {
        let position = game.position();
        let mut moves = MoveList::of(position);
        random.shuffle(&mut moves);
        Ok(match self {
            Self::Random => (moves[0], None),
            Self::Novice => {
                let best = moves.iter().max_by_key(|&&played| balance_after_exchange(position, played));
                (*best.context("no move")?, None)
            }
            Self::Outside(outside) => (outside.ask(position)?, None),
            Self::Engine(engine, request) => {
                let request = Request { seed: random.u64(..), ..*request };
                let report = engine.choose_move(game, request, &Instant::now()).context("no move")?;
                (report.best_move(), Some(report))
            }
        })
    }
}

/// The mover's material lead after the move and the most damaging capture in reply. A king counts as two men.
fn balance_after_exchange<V: Variant>(position: &Position<V>, played: Move) -> i32 {
    let lead = |later: Position<V>| {
        let worth = |side: u64| (side.count_ones() + (side & later.kings()).count_ones()) as i32;
        worth(later.side(position.turn())) - worth(later.side(!position.turn()))
    };
    let next = position.after_unchecked(played);
    let replies = MoveList::of(&next);
    let captures = replies.iter().filter(|reply| reply.is_capture());
    captures.map(|&reply| lead(next.after_unchecked(reply))).min().unwrap_or(lead(next))
}

/// Another program, spoken to in lines of text.
pub struct Outside {
    line: String,
    ms: u32,
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Outside {
    fn start(line: &str, ms: u32) -> Result<Self> {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().context("the command is empty")?);
        let mut child = command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(child.stdout.take().context("no standard output")?);
        Ok(Self { line: line.to_owned(), ms, child, answers })
    }

    fn ask<V: Variant>(&mut self, position: &Position<V>) -> Result<Move> {
        let mut exchange = || {
            let requests = self.child.stdin.as_mut().context("no standard input")?;
            requests.write_all(format!("go {} {position}\n", self.ms).as_bytes())?;
            let mut answer = String::new();
            ensure!(self.answers.read_line(&mut answer)? > 0, "it stopped");
            Ok(position.find_route(answer.trim())?.effect())
        };
        exchange().with_context(|| format!("\"{}\" gave no legal move in {position}", self.line))
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        // Either can fail only if the program has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
