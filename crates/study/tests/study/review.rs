use crate::{BLACK_STARTS, game, with_tables};
use checkers_core::bitboard::squares;
use checkers_core::{Color, English, Game, Move, MoveList, Position, Square, Turkish, Variant};
use checkers_engine::review::{Mark, MoveReview, review_move};
use checkers_engine::score::DECIDED;
use checkers_engine::tables::Verdict;
use checkers_engine::{Engine, Level, Limits, NoClock, Request};
use checkers_study::review::Explanation::{self, *};
use checkers_study::review::turning_point;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use std::cell::RefCell;
use std::collections::BTreeSet;

/// Whether the sentence that the page shows is true of the lines beside it. It shares no code with the explainer.
fn is_true<V: Variant>(explanation: Explanation, engine: &Engine<V>, game: &Game<V>, review: &MoveReview) -> bool {
    let (start, played, best) = (*game.position(), &review.played.moves[..], &review.best.moves[..]);
    let (side, own) = (start.turn(), played[0]);
    let after = |line: &[Move], plies: usize| line.iter().take(plies).fold(start, |at, &next| at.after_unchecked(next));
    let end = |line: &[Move]| after(line, line.len());
    let taken = |line: &[Move], ply: usize| line.get(ply).map_or(0, |next| next.captured.count_ones());
    let by =
        |line: &[Move], parity: usize| (parity..line.len()).step_by(2).map(|ply| taken(line, ply)).sum::<u32>() as i32;
    let net = |line: &[Move]| by(line, 0) - by(line, 1);
    // Some stretch of the line has just these captures.
    let has_run = |line: &[Move], won: u32, lost: u32| {
        let counts = |to: usize| (by(&line[..to], 0), by(&line[..to], 1));
        let mut stretches = (0..=line.len()).flat_map(|to| (0..to).map(move |from| (from, to)));
        stretches.any(|(from, to)| {
            (counts(to).0 - counts(from).0, counts(to).1 - counts(from).1) == (won as i32, lost as i32)
        })
    };
    let crowns =
        |line: &[Move], parity: usize| (parity..line.len()).step_by(2).any(|ply| after(line, ply).crowns(line[ply]));
    let row = |square: Square, color| if color == Color::White { square.rank() } else { 7 - square.rank() };
    let runner = |at: Position<V>| squares(at.side(!side) & !at.kings()).map(|man| row(man, !side)).max();
    let central = |at: Position<V>| {
        let inside =
            at.pieces().filter(|piece| [piece.square.file(), piece.square.rank()].iter().all(|n| (2..6).contains(n)));
        inside.map(|piece| if piece.color == side { 1 } else { -1 }).sum::<i32>()
    };
    let safe = |at: Position<V>| {
        let at = if at.turn() == side { at } else { at.passed() };
        MoveList::of(&at).iter().filter(|&&next| !at.after_unchecked(next).can_capture()).count()
    };
    let is_even_trade = |line: &[Move]| taken(line, 1) > 0 && taken(line, 1) == taken(line, 2);
    let takes = |parity: usize, kings: bool| {
        let has_kind = |ply: usize| {
            let crowned = after(played, ply).kings();
            played[ply].captured & if kings { crowned } else { !crowned } != 0
        };
        (parity..played.len()).step_by(2).any(has_kind)
    };
    let continued = |line: &[Move]| {
        let mut game = game.clone();
        line.iter().for_each(|&next| game.play_move(next));
        game
    };
    let winner = |game: &Game<V>| match (game.outcome(), engine.verdict(game)) {
        (Some(outcome), _) => outcome.winner,
        (None, Some(Verdict::Win(_))) => Some(game.position().turn()),
        (None, Some(Verdict::Loss(_))) => Some(!game.position().turn()),
        (None, verdict) => verdict.map(|_| None).expect("the tables know this ending"),
    };
    match explanation {
        GivesUpWonEnding => winner(game) == Some(side) && winner(&continued(&[own])) != Some(side),
        LosesDrawnEnding => winner(game).is_none() && winner(&continued(&[own])) == Some(!side),
        AllowsShot { won, lost } => lost > won && won > 0 && has_run(played, won, lost) && net(played) < 0,
        LosesPieces { lost } => lost > 0 && (-net(played)).max(net(best) - net(played)) >= lost as i32,
        LosesKing => takes(1, true) && takes(0, false),
        MissesShot { won, lost } => won > lost && has_run(best, won, lost) && net(best) > net(played),
        MissesPieces { won } => won > 0 && net(best) - net(played) >= won as i32,
        AllowsForcedWin => review.played.score < -DECIDED,
        MissesForcedWin => review.best.score > DECIDED && review.played.score <= DECIDED,
        AllowsDraw => continued(played).outcome().is_some_and(|outcome| outcome.winner.is_none()),
        AllowsCrowning => crowns(played, 1) && !crowns(best, 1),
        MissesCrowning => crowns(best, 0) && !crowns(played, 0),
        LosesPiecesLater { lost } => net(played) == -(lost as i32) && net(best) > net(played),
        MissesPiecesLater { won } => net(best) == won as i32 && net(best) > net(played),
        WrongCapture => own.is_capture() && best[0].is_capture(),
        TradesWhenBehind => is_even_trade(played) && start.ours().count_ones() < start.theirs().count_ones(),
        PoorExchange => is_even_trade(played),
        OffersPieces { lost } => lost > 0 && taken(played, 1) == lost,
        MissesExchange => is_even_trade(best) && !is_even_trade(played),
        LeavesBackRow => {
            row(own.from, side) == Square::lowest(V::WHITE_START).rank() && own.to.rank() != own.from.rank()
        }
        AllowsAttack => after(played, 2).passed().can_capture(),
        MissesAttack => after(best, 1).passed().can_capture(),
        LetsManThrough => runner(end(played)) > runner(end(best)).max(runner(start)),
        MovesToEdge => [0, 7].contains(&own.to.file()),
        LosesSupport => squares(after(played, 1).side(side)).all(|other| {
            let (files, ranks) = (other.file().abs_diff(own.to.file()), other.rank().abs_diff(own.to.rank()));
            if V::PLAYABLE == !0 { files + ranks != 1 } else { (files, ranks) != (1, 1) }
        }),
        LosesMobility => safe(end(played)) < safe(end(best)),
        GivesUpCentre => central(end(played)) < central(end(best)),
        LosesTime => own.from.rank() == own.to.rank() && row(best[0].to, side) > row(best[0].from, side),
        WeakensPosition => taken(played, 1) == 0 && net(played) >= net(best).min(0),
    }
}

/// Reviews a random move at each ply, and mostly plays the best one, so that the game stays in the balance.
/// Returns the kinds of explanation that came up.
fn check_game<V: Variant>(engine: &mut Engine<V>, start: Position<V>, picks: &[Index]) -> Vec<String> {
    let (mut game, mut kinds) = (Game::new(start), Vec::new());
    engine.forget();
    for (ply, pick) in picks.iter().enumerate() {
        if game.outcome().is_some() {
            break;
        }
        let played = *pick.get(&MoveList::of(game.position()));
        let review = review_move(engine, &game, played, Limits::nodes(3_000), &NoClock).unwrap();
        if let Some(explanation) = Explanation::of(game.position(), &review) {
            let lines = [&review.played, &review.best].map(|line| {
                game.position().routes_of(&line.moves).iter().map(|route| route.notation::<V>()).collect::<Vec<_>>()
            });
            assert!(is_true(explanation, engine, &game, &review), "{explanation:?} in {}: {lines:?}", game.position());
            kinds.push(format!("{explanation:?}").chars().take_while(char::is_ascii_alphabetic).collect());
        }
        game.play_move(if ply % 7 == 0 { played } else { review.best.moves[0] });
    }
    kinds
}

/// Plays from the start and from each of the `endings`, where the other kinds come up.
fn check_games<V: Variant>(endings: &[&str]) -> BTreeSet<String> {
    let starts = endings.iter().map(|fen| fen.parse().unwrap()).chain([Position::<V>::start(Color::White)]);
    let (engine, kinds) = (RefCell::new(with_tables()), RefCell::new(BTreeSet::new()));
    let config = ProptestConfig {
        cases: 24,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |(picks in prop::collection::vec(any::<Index>(), 70))| {
        for start in starts.clone() {
            kinds.borrow_mut().extend(check_game(&mut engine.borrow_mut(), start, &picks));
        }
    });
    kinds.into_inner()
}

#[test]
fn an_explanation_is_never_false() {
    let mut kinds = check_games::<English>(&["W:WK22,K23:BK1", "W:WK22:BK1,12", "W:WK10,K15,27,30:BK26,3,7,12"]);
    kinds.extend(check_games::<Turkish>(&["W:WKa1,h2:Bd3", "W:WKa1,c3:BKh8,f6", "W:WKa1,c3,d3,g2:BKh8,b6,e6,f7"]));
    assert_eq!(kinds.len(), 29, "each kind is put to the test: {kinds:?}");
}

#[test]
fn easy_loses_to_hard_by_marked_mistakes_and_few_get_the_catch_all() {
    fn check<V: Variant>() {
        let (mut player, mut judge) = (Engine::<V>::with_bundled_weights(), Engine::<V>::with_bundled_weights());
        let (mut explanations, mut marked_games) = (Vec::new(), 0);
        // A game has about three marks, so with fewer games chance would decide the share of the catch-all.
        for seed in 0..30 {
            let (mut game, mut worst) = (Game::new(Position::<V>::start(Color::White)), None);
            while game.outcome().is_none() {
                let is_easy = game.position().turn() == Color::White;
                let level = Some(if is_easy { Level::EASY } else { Level::HARD });
                let request = Request { level, seed, ..Request::default() };
                let played = player.choose_move(&game, request, &NoClock).unwrap().best_move();
                if is_easy {
                    let review = review_move(&mut judge, &game, played, Limits::nodes(20_000), &NoClock).unwrap();
                    worst = worst.max(Mark::for_loss(review.loss));
                    explanations.extend(review.fault.and_then(|_| Explanation::of(game.position(), &review)));
                }
                game.play_move(played);
            }
            assert_eq!(game.outcome().unwrap().winner, Some(Color::Black));
            marked_games += usize::from(worst >= Some(Mark::Mistake));
        }
        // The marks are set for nine in ten; the rest are lost in small steps.
        assert!(marked_games >= 24, "{}: {marked_games}", V::NAME);
        let vague = explanations.iter().filter(|&&explanation| explanation == WeakensPosition).count();
        assert!(5 * vague < explanations.len(), "{explanations:?}");
    }
    check::<English>();
    check::<Turkish>();
}

#[test]
fn a_man_that_is_taken_at_once_is_not_overlooked() {
    let fen = "W:Wa2,b2,c2,g2,h2,b3,c3,d3,e3,g3,h3,e4,g4,c6:BKf1,a4,d5,h5,a6,b6,d6,e6,f6,h6,a7,d7,e7,f7,h7";
    let game = game::<Turkish>(fen, "");
    let played = game.find_route("a2-a3").unwrap().effect();
    let mut engine = Engine::default();
    let review = review_move(&mut engine, &game, played, Limits::nodes(50_000), &NoClock).unwrap();
    let explanation = Explanation::of(game.position(), &review).unwrap();
    assert!(explanation != WeakensPosition && is_true(explanation, &engine, &game, &review), "{explanation:?}");
}

#[test]
fn the_turning_point_is_the_move_that_drops_a_man() {
    let lost = game::<English>(BLACK_STARTS, "11-15 23-19 8-11 22-17 15-18 26-22 4-8 22x15 11x18 24-20 18-23 27x18");
    let point = turning_point(&mut Engine::default(), &lost, Color::Black).unwrap();
    assert_eq!(point.ply, 10);
    assert!(point.review.fault.is_some());
}

#[test]
fn a_game_resigned_early_has_a_turning_point_unless_the_loser_never_moved() {
    let point = |moves| turning_point(&mut Engine::default(), &game::<English>(BLACK_STARTS, moves), Color::White);
    assert_eq!(point("11-15 23-19 8-11").map(|point| point.ply), Some(1));
    assert_eq!(point("11-15"), None);
}
