use crate::{Error, Move, MoveFault, Outcome, Position, Reason, Route, Rules, Variant};

/// Forty moves by each side without a reset of the counter are a draw.
pub const MOVE_LIMIT_PLIES: u32 = 80;

/// A start, the moves played from it, and how it ended.
///
/// ```
/// use checkers_core::{Color, English, Game, Outcome, Reason};
///
/// let mut game = Game::<English>::new("W:W22:B18".parse()?);
/// game.play("22x15")?;
/// assert_eq!(game.outcome(), Some(Outcome::win(Color::White, Reason::NoPieces)));
/// game.undo();
/// assert_eq!((game.outcome(), game.position()), (None, game.start()));
/// # Ok::<(), checkers_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<V: Variant> {
    /// The start, then the position after each move.
    positions: Vec<Position<V>>,
    /// The move counter in each of those positions.
    counters: Vec<u32>,
    routes: Vec<Route>,
    rules: Rules,
    adjudicates: bool,
    outcome: Option<Outcome>,
}

impl<V: Variant> Game<V> {
    /// A game under the standard rules, with the three automatic draws.
    pub fn new(start: Position<V>) -> Self {
        Self::with_adjudication(start, true)
    }

    /// Without adjudication, play goes on past the three automatic draws.
    pub fn with_adjudication(start: Position<V>, adjudicates: bool) -> Self {
        Self::with_rules(start, Rules::Standard, adjudicates)
    }

    /// As [`Self::with_adjudication`], under the given rules. The start says who moves first.
    pub fn with_rules(start: Position<V>, rules: Rules, adjudicates: bool) -> Self {
        let mut game =
            Self { positions: vec![start], counters: vec![0], routes: Vec::new(), rules, adjudicates, outcome: None };
        game.outcome = game.judge();
        game
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position<V> {
        &self.positions[0]
    }

    /// Whether it began with the pieces on their usual squares, whichever colour moved first.
    pub fn has_usual_start(&self) -> bool {
        *self.start() == Position::start(self.start().turn())
    }

    /// The position on the board.
    pub fn position(&self) -> &Position<V> {
        &self.positions[self.routes.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position<V>] {
        &self.positions
    }

    /// The moves played, from the first.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// The plies since the move counter was last reset.
    pub fn quiet_plies(&self) -> u32 {
        self.counters[self.routes.len()]
    }

    /// The positions since the counter was last reset, ending with the current one. No earlier one can recur.
    pub fn recent_positions(&self) -> &[Position<V>] {
        &self.positions[self.routes.len() - self.quiet_plies() as usize..]
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the three automatic draws end it.
    pub fn adjudicates(&self) -> bool {
        self.adjudicates
    }

    /// How it ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The move that [`Self::play`] would play.
    pub fn find_route(&self, notation: &str) -> Result<Route, Error> {
        match self.outcome {
            Some(outcome) => Err(Error::bad_move(notation, MoveFault::GameOver(outcome.reason))),
            None => self.position().find_route(notation),
        }
    }

    /// Plays a written move. On an error the game is unchanged.
    pub fn play(&mut self, notation: &str) -> Result<Route, Error> {
        let route = self.find_route(notation)?;
        self.play_route_unchecked(route);
        Ok(route)
    }

    /// Plays a move by any of its paths.
    ///
    /// # Panics
    /// If the move is not legal.
    pub fn play_move(&mut self, played: Move) {
        self.play_route_unchecked(self.position().route_of(played).expect("the move is legal"));
    }

    /// The former name of [`Self::play_route_unchecked`].
    #[deprecated(note = "use `play_route_unchecked`, or `play` for a move that may be illegal")]
    pub fn play_route(&mut self, route: Route) {
        self.play_route_unchecked(route);
    }

    /// Plays a route that the current position gave. Any other route leaves the game in nonsense.
    pub fn play_route_unchecked(&mut self, route: Route) {
        debug_assert!(self.outcome.is_none());
        let (position, played) = (*self.position(), route.effect());
        self.counters.push(if position.resets_counter(played) { 0 } else { self.quiet_plies() + 1 });
        self.positions.push(position.after_unchecked(played));
        self.routes.push(route);
        self.outcome = self.judge();
    }

    /// Takes back the last move, if there is one, and any ending with it.
    pub fn undo(&mut self) -> Option<Route> {
        let route = self.routes.last().copied();
        self.rewind(self.routes.len().saturating_sub(1));
        route
    }

    /// Keeps only the first `plies` moves, and takes back any ending.
    pub fn rewind(&mut self, plies: usize) {
        self.routes.truncate(plies);
        self.positions.truncate(self.routes.len() + 1);
        self.counters.truncate(self.routes.len() + 1);
        self.outcome = self.judge();
    }

    /// Ends the game by resignation, agreement, timeout or abandonment.
    pub fn end(&mut self, outcome: Outcome) -> Result<(), Error> {
        let cause = match (outcome.reason, outcome.winner) {
            _ if self.outcome.is_some() => "the game is over already",
            (reason, _) if !reason.is_declared() => "only resigned, agreed, timeout and abandoned can be declared",
            (Reason::Agreed, Some(_)) => "an agreed draw has no winner",
            (Reason::Resigned | Reason::Timeout, None) => "it needs a winner",
            _ => {
                self.outcome = Some(outcome);
                return Ok(());
            }
        };
        Err(Error::outcome(outcome.reason.as_str(), cause))
    }

    fn judge(&self) -> Option<Outcome> {
        let position = self.position();
        let on_the_board = position.outcome_under(self.rules);
        if !self.adjudicates {
            return on_the_board.filter(|outcome| outcome.winner.is_some());
        }
        let stood = || self.recent_positions().iter().filter(|&earlier| earlier == position).count();
        on_the_board
            .or_else(|| (stood() >= 3).then_some(Outcome::draw(Reason::Repetition)))
            .or_else(|| (self.quiet_plies() >= MOVE_LIMIT_PLIES).then_some(Outcome::draw(Reason::MoveLimit)))
    }
}
