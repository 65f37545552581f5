//! The opening books that ship, and play from them.

use checkers_core::{Ballot, Color, English, Game, MoveList, Position, Turkish, Variant};
use checkers_engine::book::Book;
use checkers_engine::review::{review_move, theory_moves};
use checkers_engine::{Engine, Level, Limits, NoClock, Request, bundled_book};
use std::collections::HashSet;

fn engine<V: Variant>() -> Engine<V> {
    let mut engine = Engine::with_bundled_weights();
    engine.set_book(Book::bundled().into());
    engine
}

#[test]
fn it_covers_every_ballot_and_the_start_with_either_colour_first() {
    let book = Book::<English>::bundled();
    assert!(Ballot::playable().all(|ballot| !book.moves(ballot.game().position()).is_empty()));
    let [white, black] = Color::ALL.map(|first| {
        let start = Position::start(first);
        let moves = book.moves(&start);
        assert!(moves.len() == 7 && moves.iter().all(|entry| start.route_of(entry.played).is_some()));
        moves.iter().map(|entry| entry.value).collect::<Vec<_>>()
    });
    assert_eq!(white, black);
}

#[test]
fn games_vary_among_equal_book_moves_only() {
    fn openings<V: Variant>() -> usize {
        let (book, mut engine) = (Book::<V>::bundled(), engine::<V>());
        let play = |seed: u64| {
            let mut game = Game::new(Position::<V>::start(Color::White));
            for ply in 0..6 {
                let request = Request { level: None, limits: Limits::nodes(5_000), seed: 10 * seed + ply };
                let report = engine.choose_move(&game, request, &NoClock).unwrap();
                let margin = if ply < 3 { 6 } else { 2 };
                assert!(report.nodes > 1 || report.score() >= book.moves(game.position())[0].value - margin);
                assert_eq!(game.position().routes_of(&report.lines[0].moves).len(), report.lines[0].moves.len());
                game.play_move(report.best_move());
            }
            *game.position()
        };
        (0..20).map(play).collect::<HashSet<_>>().len()
    }
    let counts = [openings::<English>(), openings::<Turkish>()];
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn the_engine_searches_for_itself_before_the_book_ends() {
    let (book, mut engine) = (Book::<English>::bundled(), engine::<English>());
    let mut game = Game::new(Position::<English>::start(Color::White));
    let mut searched = Vec::new();
    while let Some(best) = book.moves(game.position()).first() {
        let request = Request { limits: Limits::nodes(100), ..Request::default() };
        searched.push(engine.choose_move(&game, request, &NoClock).unwrap().nodes > 1);
        game.play_move(best.played);
    }
    assert!(!searched[0] && searched.ends_with(&[false, true, true, true, true]), "{searched:?}");
}

#[test]
fn levels_know_it_from_grandmaster_up() {
    let start = Game::new(Position::<English>::start(Color::White));
    let searches = |number| {
        let request = Request { level: Level::new(number), ..Request::default() };
        engine().choose_move(&start, request, &NoClock).unwrap().nodes > 1
    };
    assert_eq!([18, 19].map(searches), [true, false]);
}

#[test]
fn a_review_marks_none_of_a_grandmasters_book_moves_as_it_would_without_the_book() {
    let (mut knowing, mut unaware) = (engine::<English>(), Engine::with_bundled_weights());
    let mut marked = [0, 0];
    for (seed, ballot) in (0..20).zip(Ballot::playable()) {
        let (mut game, request) = (ballot.game(), Request { level: Level::new(19), seed, ..Request::default() });
        while let Some(report) = knowing.choose_move(&game, request, &NoClock).filter(|report| report.nodes == 1) {
            for (count, judge) in marked.iter_mut().zip([&mut knowing, &mut unaware]) {
                let review = review_move(judge, &game, report.best_move(), Limits::nodes(4_000), &NoClock).unwrap();
                *count += usize::from(review.fault.is_some());
            }
            game.play_move(report.best_move());
        }
    }
    assert!(marked[0] == 0 && marked[1] > 0, "{marked:?}");
}

#[test]
fn a_review_names_a_book_move_as_the_better_one() {
    fn faults<V: Variant>(games: impl Iterator<Item = Game<V>>) -> usize {
        let (mut engine, mut faults) = (engine::<V>(), 0);
        for game in games {
            let known = theory_moves(&engine, &game);
            for &played in MoveList::of(game.position()).iter().filter(|_| !known.is_empty()) {
                let review = review_move(&mut engine, &game, played, Limits::nodes(4_000), &NoClock).unwrap();
                assert!(review.fault.is_none() || known.contains(&review.best.moves[0]), "{}", game.position());
                assert!(review.fault.is_none() || !known.contains(&played), "{}", game.position());
                faults += usize::from(review.fault.is_some());
            }
        }
        faults
    }
    assert!(faults(Ballot::playable().take(20).map(|ballot| ballot.game())) > 0);
    let (book, start) = (Book::<Turkish>::bundled(), Position::start(Color::White));
    let best_play = std::iter::successors(Some(start), |at| Some(at.after_unchecked(book.moves(at).first()?.played)));
    assert!(faults(best_play.take(8).map(Game::new)) > 0);
}

#[test]
fn a_damaged_or_foreign_book_is_refused() {
    let file = bundled_book(English::NAME);
    assert_eq!(Book::<English>::bundled().to_bytes(), file);
    assert!(
        Book::<Turkish>::from_bytes(file).is_err() && Book::<English>::from_bytes(&file[..file.len() - 5]).is_err()
    );
}
