//! The standard endings, which the player has to win against the best defence, under tournament rules.

use super::defence;
use super::solved::SolvedEnding;
use checkers_core::{Game, Move, MoveList, Variant, VariantName};
use checkers_engine::endings::Wdl;
use checkers_engine::score::{DECIDED, DRAW};
use checkers_engine::{Engine, Limits, NoClock};
use serde::Serialize;

const SEARCH: Limits = Limits { ms: None, nodes: Some(600_000), depth: None };

/// Names an ending of the course, in links and stored progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum EndingName {
    /// English: the lone king is driven out of the double corner.
    TwoKingsAgainstOne,
    /// English: an exchange is forced.
    ThreeKingsAgainstTwo,
    /// English: two kings against king and man.
    FirstPosition,
    /// English: a king and two men on each side.
    SecondPosition,
    /// English: two kings and a man against two kings.
    ThirdPosition,
    /// English: three kings and a man against two kings and a man.
    FourthPosition,
    /// Turkish: a king and a man against a man.
    KingAndManAgainstMan,
    /// Turkish: a king and a man against a king.
    KingAndManAgainstKing,
    /// Turkish: three kings against one.
    ThreeKingsAgainstOne,
    /// Turkish: two kings against one.
    TwoFlyingKings,
}

/// The side to move wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Ending {
    /// Which it is.
    pub name: EndingName,
    /// Where it starts.
    pub fen: &'static str,
    /// The [`SolvedEnding`] that judges it, beyond the tables.
    pub file: Option<&'static str>,
}

/// The simplest first.
pub fn course(variant: VariantName) -> Vec<Ending> {
    use EndingName::*;
    let endings: &[_] = match variant {
        VariantName::English => &[
            (TwoKingsAgainstOne, "W:WK22,K23:BK1"),
            (ThreeKingsAgainstTwo, "W:WK22,K23,K24:BK1,K5"),
            (FirstPosition, "W:WK19,K23:B12,K28"),
            (SecondPosition, "B:WK8,12,13:BK1,3,6"),
            (ThirdPosition, "B:WK14,K22:B5,K13,K21"),
            (FourthPosition, "B:W30,K31,K32:BK20,21,K22,K23"),
        ],
        VariantName::Turkish => &[
            (KingAndManAgainstMan, "W:WKa1,h2:Bd3"),
            (ThreeKingsAgainstOne, "W:WKa1,Kb2,Kc3:BKh8"),
            (TwoFlyingKings, "W:WKa1,Kc1:BKh8"),
            (KingAndManAgainstKing, "W:WKa1,d5:BKh7"),
        ],
    };
    let file = |name| match name {
        SecondPosition => Some("second-position.solved"),
        FourthPosition => Some("fourth-position.solved"),
        _ => None,
    };
    endings.iter().map(|&(name, fen)| Ending { name, fen, file: file(name) }).collect()
}

/// How the player stands after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// The game is over, and the player has won.
    Won,
    /// The tables, the solved ending or the search prove the win.
    Winning,
    /// The tables prove the win, but not that it comes inside the move limit.
    WinningIfInTime,
    /// Beyond the tables, and the search still favours the player.
    Promising,
    /// Nothing proves the win, and the search finds no advantage left.
    Doubtful,
    /// The game is a draw, or the defender can make it one.
    Drawn,
    /// The tables or the search prove a loss.
    Lost,
}

impl Standing {
    fn against(defender: Wdl) -> Self {
        match defender {
            Wdl::Loss => Self::Winning,
            Wdl::Draw => Self::Drawn,
            Wdl::Win => Self::Lost,
        }
    }
}

/// The player's best move, unless the game is over.
pub fn hint<V: Variant>(engine: &mut Engine<V>, solved: &SolvedEnding, game: &Game<V>) -> Option<Move> {
    if game.outcome().is_some() {
        return None;
    }
    let Some(quickest) = solved.best_move(game.position()).or_else(|| engine.work_out_win(game)) else {
        return Some(engine.analyse(game, SEARCH, 1, &NoClock)?.best_move());
    };
    // After some wandering, the quickest way may run into a third repetition.
    let keeps_win = |&played: &Move| {
        matches!(defend(engine, solved, &defence::after(game, played)).0, Standing::Won | Standing::Winning)
    };
    [quickest].into_iter().chain(MoveList::of(game.position()).iter().copied()).find(keeps_win).or(Some(quickest))
}

/// Judges the player's move, which is the last of `game`, and finds the defence if the game is to go on.
pub fn defend<V: Variant>(engine: &mut Engine<V>, solved: &SolvedEnding, game: &Game<V>) -> (Standing, Option<Move>) {
    if let Some(outcome) = game.outcome() {
        return (if outcome.winner.is_some() { Standing::Won } else { Standing::Drawn }, None);
    }
    if let Some((verdict, reply)) = solved.defence(game).or_else(|| defence::from_tables(engine, game)) {
        let is_saved = reply.is_some() && defence::can_draw_at_once(game);
        return if is_saved { (Standing::Drawn, None) } else { (Standing::against(verdict.into()), reply) };
    }
    let report = engine.analyse(game, SEARCH, 1, &NoClock).expect("the game goes on");
    // Both the solution and the score are the defender's.
    let standing = match (engine.solution(game), report.score()) {
        (Some(known), _) if known.result != Wdl::Loss || !known.ignores_counter => Standing::against(known.result),
        (_, DECIDED..) => Standing::Lost,
        (_, score) if score < -DECIDED => Standing::Winning,
        (_, DRAW..) => Standing::Doubtful,
        (Some(_), _) => Standing::WinningIfInTime,
        (None, _) => Standing::Promising,
    };
    (standing, Some(report.best_move()))
}
