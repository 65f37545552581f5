use super::Cause::*;
use super::*;
use crate::score::WIN;
use crate::tables::Tables;
use crate::{NoClock, Score};
use checkers_core::{Ballot, Color, English, MoveList, Position, Turkish};
use std::cell::Cell;
use std::sync::Arc;

const LIMITS: Limits = Limits { ms: None, nodes: Some(40_000), depth: None };

fn review<V: Variant>(engine: &mut Engine<V>, fen: &str, notation: &str) -> MoveReview {
    let game = Game::<V>::new(fen.parse().unwrap());
    review_move(engine, &game, game.find_route(notation).unwrap().effect(), LIMITS, &NoClock).unwrap()
}

/// With the handmade evaluation, which no training changes.
#[track_caller]
fn check<V: Variant>(fen: &str, notation: &str, cause: Cause) {
    assert_eq!(review::<V>(&mut Engine::default(), fen, notation).fault.map(|fault| fault.cause), Some(cause));
}

/// The cause that two given lines show, whatever a search would make of them.
#[track_caller]
fn check_lines<V: Variant>(fen: &str, played: (&str, Score), best: (&str, Score), cause: Cause) {
    let game = Game::<V>::new(fen.parse().unwrap());
    let line = |(notations, score): (&str, Score)| {
        let mut game = game.clone();
        Line { moves: notations.split(' ').map(|notation| game.play(notation).unwrap().effect()).collect(), score }
    };
    assert_eq!(Cause::find(&game, None, &line(played), &line(best)), cause);
}

#[test]
fn marks_rise_with_the_loss() {
    let marks = [0.0, 0.049, 0.05, 0.109, 0.11, 0.269, 0.27, 1.0].map(Mark::for_loss);
    let [slight, middling, grave] = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder].map(Some);
    assert_eq!(marks, [None, None, slight, slight, middling, middling, grave, grave]);
}

#[test]
fn a_ballot_loses_nothing_whichever_colour_starts_unless_it_is_barred() {
    let mut engine = Engine::<English>::with_bundled_weights();
    let mut losses = |first: Color, notations: [&str; 3]| {
        let mut game = Game::new(Position::start(first));
        notations.map(|notation| {
            let played = game.find_route(notation).unwrap().effect();
            let review = review_move(&mut engine, &game, played, LIMITS, &NoClock).unwrap();
            game.play_move(played);
            review.loss
        })
    };
    assert_eq!(losses(Color::Black, ["10-15", "21-17", "7-10"]), [0.0; 3]);
    assert_eq!(losses(Color::White, ["23-18", "12-16", "26-23"]), [0.0; 3]);
    for barred in Ballot::all().filter(|ballot| !ballot.playable) {
        let losses = losses(Color::Black, barred.moves);
        assert!(losses.into_iter().any(|loss| loss > 0.0), "{:?}", barred.moves);
    }
}

#[test]
fn finds_english_faults() {
    check::<English>("W:WK10,K11:BK19", "11-16", LosesPieces { lost: 1 });
    check::<English>("B:WK2,K7,K11:BK18,K23,K31", "18-15", AllowsShot { won: 1, lost: 2 });
    check::<English>("B:W13,15,21,29,30,31,32:B1,2,4,5,8,14", "14-18", MissesShot { won: 2, lost: 1 });
}

#[test]
fn finds_turkish_faults() {
    check::<Turkish>("B:Wh2,f4,h5,Kh6:Ba2,c6,Kd6,c7,d7", "d6-d1", LosesPieces { lost: 3 });
    check::<Turkish>("W:Wa2,b2,g2,h2,d3,e3:Bc4,d5,d6,a7,d7,h7", "e3-e4", AllowsShot { won: 1, lost: 2 });
}

#[test]
fn an_even_trade_before_a_shot_is_not_counted() {
    let crowded = "B:Wb3,e3,f3,g3,h3,f4,g4,h4:Bc4,a5,Kd5,e5,f5,e6,f6,g6,h6,f7,h7";
    check_lines::<Turkish>(
        crowded,
        ("d5-d8 b3-a3", 0),
        ("c4-b4 b3xb5 a5xc5 f4-e4 f5-f4 f3xf5 f6xf4xd4", 300),
        MissesShot { won: 2, lost: 1 },
    );
}

#[test]
fn a_shot_runs_on_over_one_quiet_move() {
    check_lines::<Turkish>(
        "W:Wh2,f6,Kg8,Kh8:BKd4,c6,d6,Kb7,c7",
        ("h8-h6 d6-d5", -70),
        ("f6-e6 d6xf6 g8-g6 f6xh6 h8xh4xb4xb8", 324),
        MissesShot { won: 3, lost: 2 },
    );
}

#[test]
fn a_shot_that_is_played_a_man_dearer_is_not_missed() {
    check_lines::<English>(
        "B:W5,14,15,24,27,30,31,32:B3,6,7,8,12,22",
        ("22-26 30x23 7-10 14x7 3x10x19x28", -212),
        ("7-10 14x7 3x10x19x28", -80),
        LosesPieces { lost: 1 },
    );
}

#[test]
fn names_the_smaller_capture_and_the_lost_king() {
    check_lines::<English>("W:W22,30:B1,10,17,18", ("22x13", 0), ("22x15x6", 90), MissesPieces { won: 1 });
    check_lines::<English>("W:WK6,K10,29:B5,19,K27", ("6-9 5x14 10x17", -49), ("10-15 19-23", 19), LosesKing);
}

#[test]
fn names_crownings() {
    let race = "W:Wh5:Bd3,c6";
    check_lines::<Turkish>(race, ("h5-g5 d3-d2 g5-g6", -398), ("h5-h6 d3-d2 h6-h7 d2-d1 h7-h8", -155), MissesCrowning);
    check_lines::<English>("W:W12,31,32:B1,24", ("32-27 24-28 12-8 28-32", -60), ("12-8 24-28", 0), AllowsCrowning);
}

#[test]
fn names_results_when_no_piece_changes_hands() {
    let kings = "W:WK7,K15:BK27";
    let shuffle = "7-10 27-32 10-7 32-27 7-10 27-32 10-7 32-27";
    check_lines::<English>(kings, (shuffle, 0), ("15-19", 219), AllowsDraw);
    check_lines::<English>(kings, ("7-10", 0), ("15-19", WIN - 21), MissesForcedWin);
    check_lines::<English>(kings, ("7-10", 21 - WIN), ("15-19", 0), AllowsForcedWin);
    check_lines::<English>(kings, ("7-10", 20), ("15-19", 90), WeakensPosition);
}

#[test]
fn the_tables_judge_endings() {
    let mut engine = Engine::<English>::default();
    engine.set_tables(Arc::new(Tables::generate(3)));
    let thrown = review(&mut engine, "W:WK10,K11:BK19", "11-16");
    assert_eq!((thrown.fault, thrown.loss), (Some(Fault { mark: Mark::Blunder, cause: GivesUpWonEnding }), 0.5));
    assert_eq!(review(&mut engine, "W:WK10,K11:BK19", "10-6").fault, None, "a slower win is still a win");
    assert_eq!(review(&mut engine, "W:WK30:B23", "30-26").fault.map(|fault| fault.cause), Some(LosesDrawnEnding));
}

#[test]
fn forced_moves_and_sound_openings_are_not_marked() {
    let forced = review::<English>(&mut Engine::default(), "W:W22:B18,6,10", "22x15");
    assert_eq!((forced.loss, forced.fault, &forced.best), (0.0, None, &forced.played));
    let start = Position::<English>::start(Color::White).to_string();
    assert_eq!(review::<English>(&mut Engine::default(), &start, "22-18").fault, None);
}

#[test]
fn every_line_of_a_random_game_can_be_played() {
    fn check_game<V: Variant>(seed: u64) -> usize {
        let (mut random, mut engine) = (fastrand::Rng::with_seed(seed), Engine::<V>::default());
        let mut game = Game::new(Position::<V>::start(Color::White));
        let mut faults = 0;
        while game.outcome().is_none() {
            let played = *random.choice(MoveList::of(game.position()).iter()).unwrap();
            let review = review_move(&mut engine, &game, played, Limits::nodes(4_000), &NoClock).unwrap();
            assert_eq!(review.played.moves[0], played);
            assert!((0.0..=1.0).contains(&review.loss));
            if review.fault.is_some() {
                faults += 1;
                assert_ne!(review.best.moves[0], played);
            }
            for line in [review.played, review.best] {
                let mut game = game.clone();
                for next in line.moves {
                    assert_eq!(game.outcome(), None);
                    game.play_move(next);
                }
            }
            game.play_move(played);
        }
        assert_eq!(review_move(&mut engine, &game, Move::default(), LIMITS, &NoClock), None);
        faults
    }
    assert!((0..3).map(|seed| check_game::<English>(seed).min(check_game::<Turkish>(seed))).all(|faults| faults > 0));
}

/// Goes on by `step` milliseconds whenever it is read.
struct Ticking {
    now: Cell<f64>,
    step: f64,
}

impl Clock for Ticking {
    fn now_ms(&self) -> f64 {
        self.now.replace(self.now.get() + self.step)
    }
}

#[test]
fn a_starved_review_still_sees_a_shot() {
    let game = Game::<Turkish>::new("W:Wa2,h2,c3,d3,e3,g3,c4:Bd5,d6,a7,b7,d7,g7,h7".parse().unwrap());
    let (played, clock) = (game.find_route("e3-e4").unwrap().effect(), Ticking { now: Cell::new(0.0), step: 1e3 });
    let review = review_move(&mut Engine::default(), &game, played, MOVE_LIMITS, &clock).unwrap();
    assert_eq!(review.fault.map(|fault| fault.cause), Some(AllowsShot { won: 1, lost: 2 }));
}

#[test]
fn the_searches_share_the_time() {
    let game = Game::<Turkish>::new("W:Wd3,e3,d2,a2,h2:Bd5,d6,a7,b7,h7".parse().unwrap());
    let (played, clock) = (game.find_route("d3-d4").unwrap().effect(), Ticking { now: Cell::new(0.0), step: 1.0 });
    let review = review_move(&mut Engine::default(), &game, played, MOVE_LIMITS, &clock).unwrap();
    assert!(review.fault.is_some(), "all three searches ran");
    assert!(60.0 * clock.now.get() < 10_000.0, "{} ticks", clock.now.get());
}
