use crate::book::{Book, EQUAL, NEARLY_EQUAL};
use crate::endings::{DistanceSearch, Distances, Endings, Probe, Solution, Wdl};
use crate::evaluation::{Evaluation, Network, Weights};
use crate::score::{DRAW, TABLE_WIN};
use crate::search::{Budget, Candidate, Judgement, Memory, Search, Stacks, drawing_rules};
use crate::tables::{Tables, Verdict, counted_plies};
use crate::{Clock, DataError, Level, Limits, Line, Report, Score, Tuning, bundled_weights};
use checkers_core::{Game, Move, MoveList, Variant};
use std::sync::Arc;

/// How to choose a move. With no level and no limit, it is a second at full strength.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    /// `None` is full strength.
    pub level: Option<Level>,
    /// They hold beside the level's own.
    pub limits: Limits,
    /// Without a time limit, the same seed gives the same move.
    pub seed: u64,
}

/// A player and analyst of one variant. It plays without its data files, and far better with them.
#[derive(Clone)]
pub struct Engine<V> {
    evaluation: Evaluation<V>,
    tables: Option<Arc<Tables<V>>>,
    endings: Endings<V>,
    book: Option<Arc<Book<V>>>,
    tuning: Tuning,
    memory: Memory,
    distances: Distances,
}

impl<V: Variant> Default for Engine<V> {
    fn default() -> Self {
        Self {
            evaluation: Evaluation::Handmade,
            tables: None,
            endings: Endings::default(),
            book: None,
            tuning: Tuning::of(V::NAME),
            memory: Memory::default(),
            distances: Distances::default(),
        }
    }
}

/// One search, as the ways of using the engine set it up.
struct Task {
    candidates: Vec<Candidate>,
    lines: usize,
    limits: Limits,
    judgement: Judgement,
    seed: u64,
    uses_tables: bool,
}

impl<V: Variant> Engine<V> {
    /// The first moves of a game, in which a level chooses among those that are nearly the best.
    const OPENING_PLIES: usize = 8;
    /// A forced move is searched only to have a score and a line.
    const FORCED_MOVE_NODES: u64 = 20_000;

    /// An engine with the trained evaluation, and no tables or book yet.
    pub fn with_bundled_weights() -> Self {
        let mut engine = Self::default();
        engine.load_weights(bundled_weights(V::NAME)).expect("the bundled weights are whole");
        engine
    }

    /// On an error the engine keeps the evaluation that it had.
    pub fn load_weights(&mut self, file: &[u8]) -> Result<(), DataError> {
        self.evaluation = Evaluation::Network(Box::new(Network::new(Weights::from_bytes::<V>(file)?)));
        self.forget();
        Ok(())
    }

    /// Gives it the small endgame tables, which engines can share.
    pub fn set_tables(&mut self, tables: Arc<Tables<V>>) {
        self.tables = Some(tables);
        self.forget();
    }

    /// The larger tables that it has.
    pub fn endings(&self) -> &Endings<V> {
        &self.endings
    }

    /// Replaces the larger tables. They are cheap to clone, so engines can share them.
    pub fn set_endings(&mut self, endings: Endings<V>) {
        self.endings = endings;
        self.forget();
    }

    /// The opening book, if it has one.
    pub fn book(&self) -> Option<&Book<V>> {
        self.book.as_deref()
    }

    /// Full strength and the levels from Grandmaster up then play from it.
    pub fn set_book(&mut self, book: Arc<Book<V>>) {
        self.book = Some(book);
    }

    /// Replaces the search's numbers, as to try others in a match.
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// Drops what earlier searches found, so that the next depends on nothing but its arguments.
    pub fn forget(&mut self) {
        self.memory.forget();
        self.distances = Distances::default();
    }

    /// The exact result and its distance, where the small tables know it. It takes the move counter into account.
    pub fn verdict(&self, game: &Game<V>) -> Option<Verdict> {
        self.tables.as_ref()?.verdict(game)
    }

    /// The result, where the small tables or the larger ones know it.
    pub fn solution(&self, game: &Game<V>) -> Option<Solution> {
        if let Some(verdict) = self.verdict(game) {
            return Some(Solution { result: verdict.into(), ignores_counter: false });
        }
        let (position, counted) = (game.position(), counted_plies(game) > 0);
        let result = self.probe(game).result(position)?;
        Some(Solution { result, ignores_counter: counted && result != Wdl::Draw && !position.can_capture() })
    }

    /// As [`Self::verdict`], also in the larger tables. Those have no distances, so it works them out, which can take
    /// seconds. It gives up where that would take more than 10 MB.
    pub fn work_out_verdict(&mut self, game: &Game<V>) -> Option<Verdict> {
        self.verdict(game).or_else(|| Some(self.distance_search(game).verdict()?.within(counted_plies(game))))
    }

    /// In a won position, likewise, the quickest way to the next reset of the move counter.
    pub fn work_out_win(&mut self, game: &Game<V>) -> Option<Move> {
        match self.table_lines(game, &MoveList::of(game.position())) {
            Some(lines) => lines.first().filter(|best| best.score > DRAW).map(|best| best.moves[0]),
            None => self.distance_search(game).quickest_win(),
        }
    }

    /// The best `lines` moves at full strength, or `None` once the game is over.
    /// It builds on earlier searches until [`Self::forget`] is called.
    ///
    /// ```
    /// use checkers_core::{Color, Game, Position, Turkish};
    /// use checkers_engine::{Engine, Limits, NoClock};
    ///
    /// let game = Game::new(Position::<Turkish>::start(Color::White));
    /// let report = Engine::with_bundled_weights().analyse(&game, Limits::depth(6), 3, &NoClock).unwrap();
    /// assert_eq!((report.lines.len(), report.depth), (3, 6));
    /// assert!(report.lines.is_sorted_by_key(|line| -line.score));
    /// ```
    pub fn analyse(&mut self, game: &Game<V>, limits: Limits, lines: usize, clock: &dyn Clock) -> Option<Report> {
        // Listing the moves can take long where there are very many chains.
        let started = clock.now_ms();
        let moves = MoveList::of(game.position());
        let limits = Limits { ms: limits.ms.map(|ms| ms - (clock.now_ms() - started)), ..limits };
        self.analyse_moves(game, &moves, limits, lines, clock)
    }

    /// As [`Self::analyse`], among the given legal moves only.
    pub fn analyse_moves(
        &mut self,
        game: &Game<V>,
        moves: &[Move],
        limits: Limits,
        lines: usize,
        clock: &dyn Clock,
    ) -> Option<Report> {
        if game.outcome().is_some() || moves.is_empty() {
            return None;
        }
        if let Some(mut exact) = self.table_lines(game, moves) {
            exact.truncate(lines.max(1));
            return Some(Report { lines: exact, depth: 1, nodes: moves.len() as u64 });
        }
        let candidates = moves.iter().map(|&played| Candidate::new(played, 0)).collect();
        let task = Task { candidates, lines, limits, judgement: Judgement::default(), seed: 0, uses_tables: true };
        Some(self.run(game, task, clock))
    }

    /// `None` once the game is over.
    pub fn choose_move(&mut self, game: &Game<V>, request: Request, clock: &dyn Clock) -> Option<Report> {
        if game.outcome().is_some() {
            return None;
        }
        let style = request.level.map(|level| level.style(game));
        let mut limits = request.limits.and(style.map(|style| style.limits).unwrap_or_default());
        if limits == Limits::default() {
            limits = Limits::ms(1000.0);
        }
        let mut random =
            fastrand::Rng::with_seed(request.seed ^ u64::from(request.level.map_or(0, Level::number)) << 20);
        let mut moves = MoveList::of(game.position()).to_vec();
        // The library's shuffle draws `usize`s, which differ between WebAssembly and 64-bit machines.
        (1..moves.len()).for_each(|index| moves.swap(index, random.u64(..=index as u64) as usize));
        if moves.len() == 1 && request.limits.depth.is_none() {
            limits = limits.and(Limits::nodes(Self::FORCED_MOVE_NODES));
        }

        let uses_tables = request.level.is_none_or(Level::uses_tables);
        // As in a ballot, three plies are enough to set games apart.
        let wants_variety = request.level.is_some() || game.has_usual_start() && game.routes().len() < 3;
        let margin = if wants_variety { NEARLY_EQUAL } else { EQUAL };
        let book = self.book.as_ref().filter(|_| uses_tables);
        if let Some(line) = book.and_then(|book| book.choose(game, margin, &mut random)) {
            return Some(Report { lines: vec![line], depth: 1, nodes: 1 });
        }
        let exact = self.table_lines(game, &moves).filter(|_| uses_tables);
        let mut drawn = false;
        if let Some(exact) = &exact {
            moves = keeping_the_result(exact);
        } else if uses_tables && let Some((result, best)) = self.probe(game).best_moves(game.position(), &moves) {
            (drawn, moves) = (result == Wdl::Draw, best);
        }
        let variety = match game.routes().len() {
            _ if request.level.is_none() => 0,
            ..4 if game.has_usual_start() => self.tuning.first_moves_variety,
            plies if plies < Self::OPENING_PLIES => self.tuning.opening_variety,
            _ => 0,
        };
        let judgement = style.map(|style| style.judgement).unwrap_or_default();
        let mut bonus = || random.i32(0..=variety) + judgement.error(&mut random);
        let task = Task {
            candidates: moves.iter().map(|&played| Candidate::new(played, bonus())).collect(),
            lines: 1,
            limits,
            judgement,
            seed: random.u64(..),
            // Among moves of one result the tables have no preference; the search finds traps and quick wins.
            uses_tables: uses_tables && exact.is_none() && !drawn,
        };

        let builds_on_memory = request.limits.ms.is_some() || request.limits == Limits::default();
        let apart = request.level.is_some() || exact.is_some() || drawn || !builds_on_memory;
        if apart {
            self.forget();
        }
        let mut report = self.run(game, task, clock);
        if apart {
            self.forget();
        }
        if drawn {
            report.lines[0].score = DRAW;
        }
        if let Some(mut exact) = exact {
            match exact[0].score {
                DRAW => report.lines[0].score = DRAW,
                _ if report.score() > TABLE_WIN => {}
                _ => report.lines[0] = exact.swap_remove(0),
            }
        }
        Some(report)
    }

    fn probe(&self, game: &Game<V>) -> Probe<'_, V> {
        Probe::new(game, self.tables.as_deref(), &self.endings)
    }

    fn distance_search(&mut self, game: &Game<V>) -> DistanceSearch<'_, V> {
        self.distances.search(Probe::new(game, self.tables.as_deref(), &self.endings), *game.position())
    }

    fn table_lines(&self, game: &Game<V>, moves: &[Move]) -> Option<Vec<Line>> {
        self.tables.as_ref()?.for_game(game).lines(game, moves)
    }

    fn run(&mut self, game: &Game<V>, task: Task, clock: &dyn Clock) -> Report {
        let budget = Budget::new(task.limits, clock);
        self.memory.prepare(game, task.limits);
        let mut search = Search {
            memory: &mut self.memory,
            evaluation: &mut self.evaluation,
            probe: task.uses_tables.then(|| Probe::new(game, self.tables.as_deref(), &self.endings)),
            drawing_rules: drawing_rules(game),
            tuning: self.tuning,
            judgement: task.judgement,
            seed: task.seed,
            budget,
            stacks: Stacks::new(game),
        };
        search.deepen(game, task.candidates, task.lines, task.limits.depth)
    }
}

/// The moves that win if any does, or else draw if any does. In a lost position, the longest resistance alone.
fn keeping_the_result(best_first: &[Line]) -> Vec<Move> {
    let result = Score::signum(best_first[0].score);
    let as_good = best_first.iter().take_while(|line| line.score.signum() == result);
    as_good.take(if result < 0 { 1 } else { usize::MAX }).map(|line| line.moves[0]).collect()
}
