use crate::{game, with_tables};
use checkers_core::{Color, English, Game, Move, MoveList, Position, Rules, Turkish, Variant};
use checkers_engine::Engine;
use checkers_engine::endings::built_pieces;
use checkers_engine::tables::Verdict;
use checkers_study::coach::endings::{Standing, course, defend, hint};
use checkers_study::coach::exercise::{Recall, answers, due_day};
use checkers_study::coach::progress::{OwnGame, OwnResult, Week, progress};
use checkers_study::coach::puzzles::{GradedPuzzle, PuzzleAttempt, PuzzleResult, next_puzzle};
use checkers_study::coach::solved::SolvedEnding;
use checkers_study::review::Theme;

#[test]
fn an_exercise_comes_back_at_growing_intervals_until_it_is_learnt() {
    // A day with a minus sign had a wrong answer.
    let due =
        |days: &[i32]| due_day(&days.iter().map(|&day| Recall { day: day.abs(), right: day > 0 }).collect::<Vec<_>>());
    assert_eq!(due(&[]), Some(0));
    assert_eq!([due(&[10]), due(&[10, 11]), due(&[10, 11, 13]), due(&[10, 11, 13, 17])], [11, 13, 17, 25].map(Some));
    assert_eq!(due(&[10, 11, 13, 17, 25]), None);
    assert_eq!(due(&[10, 11, 13, -17]), Some(18), "a slip starts again");
    assert_eq!(due(&[10, 10, 10, 11, 12]), Some(13), "early practice counts for nothing");
    assert_eq!(due(&[10, -10]), due(&[-10, 10]), "the order of a merge does not matter");
}

#[test]
fn every_sound_move_answers_an_exercise() {
    let game = game::<English>("W:WK10,K11:BK19", "");
    let effect = |notation| game.find_route(notation).unwrap().effect();
    let found = answers(&mut with_tables(), &game, effect("11-16"));
    assert!(found.contains(&effect("10-6")) && found.contains(&effect("11-7")) && !found.contains(&effect("11-16")));
}

#[test]
fn every_ballot_answers_an_exercise_however_the_engine_rates_it() {
    let game = game::<English>(&Position::<English>::start(Color::Black).to_string(), "");
    let (mistake, mut engine) = (game.find_route("9-13").unwrap().effect(), Engine::with_bundled_weights());
    let found = answers(&mut engine, &game, mistake);
    assert!(found.len() == 6 && !found.contains(&mistake), "{found:?}");
}

#[test]
fn progress_is_counted_in_weeks_from_monday() {
    const MONDAY: i32 = 19_723;
    let own = |day, result, mistakes| OwnGame { day, result, mistakes };
    let games = [
        own(MONDAY - 1, OwnResult::Won, None),
        own(MONDAY, OwnResult::Lost, Some(vec![Some(Theme::Centre), Some(Theme::Shots), None])),
        own(MONDAY + 6, OwnResult::Drawn, Some(vec![Some(Theme::Centre)])),
        own(MONDAY - 50, OwnResult::Lost, Some(vec![Some(Theme::Endings)])),
    ];
    let found = progress(&games, MONDAY + 6);
    assert_eq!(found.weeks[7], Week { monday: MONDAY, won: 0, drawn: 1, lost: 1, reviewed: 2, mistakes: 4 });
    assert_eq!(found.weeks[6], Week { monday: MONDAY - 7, won: 1, ..Week::default() });
    assert_eq!(found.themes, [(Theme::Centre, 2), (Theme::Shots, 1)]);
}

#[test]
fn the_next_puzzle_follows_how_the_last_went() {
    use PuzzleResult::*;
    let graded = |(difficulty, letter)| GradedPuzzle { id: format!("{difficulty}{letter}"), difficulty };
    let puzzles: Vec<_> =
        (5..15).rev().flat_map(|difficulty| [(difficulty, 'a'), (difficulty, 'b')]).map(graded).collect();
    let next = |solved: &[&str], attempts: &[(&str, PuzzleResult)]| {
        let solved: Vec<_> = solved.iter().map(|&id| id.to_owned()).collect();
        let attempts: Vec<_> = attempts.iter().map(|&(id, result)| PuzzleAttempt { id: id.into(), result }).collect();
        next_puzzle(&puzzles, &solved, &attempts).unwrap().id.as_str()
    };
    assert_eq!(next(&[], &[]), "5a");
    assert_eq!(next(&["9a"], &[]), "9b");
    assert_eq!(next(&["9a"], &[("9a", Flawless)]), "10a");
    assert_eq!(next(&["9a"], &[("9a", Solved)]), "9b");
    assert_eq!(next(&["9a"], &[("9a", Flawless), ("10a", Shown)]), "8a");
    assert_eq!(next(&[], &[("5a", Shown)]), "5b");
    let long_ago = |result| [&[("5a", result)][..], &[("14a", Solved); 10]].concat();
    assert_eq!((next(&[], &long_ago(Solved)), next(&[], &long_ago(Shown))), ("5a", "5b"));
}

#[test]
fn the_small_endings_can_be_won_against_the_defence() {
    fn check<V: Variant>() -> usize {
        let mut engine = with_tables::<V>();
        let games = course(V::NAME).into_iter().map(|ending| game::<V>(ending.fen, ""));
        let small = games.inspect(|game| assert_eq!(game.outcome(), None));
        let play_out = |mut game: Game<V>| loop {
            game.play_move(hint(&mut engine, &SolvedEnding::default(), &game).unwrap());
            match defend(&mut engine, &SolvedEnding::default(), &game) {
                (Standing::Winning, Some(reply)) => game.play_move(reply),
                other => return assert_eq!(other, (Standing::Won, None), "{}", game.start()),
            }
        };
        small.filter(|game| game.position().occupied().count_ones() <= 3).map(play_out).count()
    }
    assert!(check::<English>() > 0 && check::<Turkish>() > 0);
}

#[test]
fn a_move_that_gives_the_win_away_is_told_at_once() {
    let mut engine = with_tables::<English>();
    let mut standing = |moves| defend(&mut engine, &SolvedEnding::default(), &game("W:WK10,K11:BK19", moves)).0;
    assert_eq!(standing("10-6"), Standing::Winning);
    assert_eq!(standing("11-16"), Standing::Drawn);
}

#[test]
fn the_defence_takes_a_draw_by_repetition() {
    let mut engine = with_tables::<English>();
    let mut standing = |moves| defend(&mut engine, &SolvedEnding::default(), &game("W:WK22,K23:BK1", moves)).0;
    assert_eq!(standing("22-26 1-5 26-22"), Standing::Winning);
    assert_eq!(standing("22-26 1-5 26-22 5-1 22-26 1-5 26-22"), Standing::Drawn);
}

#[test]
fn a_hint_does_not_run_into_a_repetition() {
    let (mut engine, solved) = (with_tables::<English>(), SolvedEnding::default());
    let before = game::<English>("W:WK22,K23:BK1", "");
    let quickest = hint(&mut engine, &solved, &before).unwrap();
    // This game starts after that move, so that a third time would draw.
    let mut game = Game::with_rules(before.position().after_unchecked(quickest), Rules::Tournament, true);
    let back = Move::step(quickest.to, quickest.from);
    for (reply, played) in [("1-5", back), ("5-1", quickest), ("1-5", back)] {
        game.play(reply).unwrap();
        game.play_move(played);
    }
    game.play("5-1").unwrap();
    assert_eq!(game.position(), before.position());
    let hinted = hint(&mut engine, &solved, &game).unwrap();
    game.play_move(hinted);
    assert_eq!(defend(&mut engine, &solved, &game).0, Standing::Winning);
}

fn solved_endings() -> Vec<(Game<English>, SolvedEnding)> {
    let read = |fen, name| {
        let (game, file) = (game(fen, ""), std::fs::read(format!("course/{name}")).unwrap());
        assert_eq!(game.start().to_string(), fen, "the page finds the file by this");
        assert!(SolvedEnding::read(*game.start(), &file[..file.len() - 1]).is_none());
        let solved = SolvedEnding::read(*game.start(), &file).unwrap();
        (game, solved)
    };
    course(English::NAME).into_iter().filter_map(|ending| Some(read(ending.fen, ending.file?))).collect()
}

#[test]
fn the_solved_endings_judge_every_move_and_their_hints_win_from_wherever_the_player_has_wandered() {
    let (endings, mut random) = (solved_endings(), fastrand::Rng::with_seed(1));
    assert!(!endings.is_empty());
    for ((start, solved), wandering) in
        endings.iter().flat_map(|ending| (0..300).map(move |turns| (ending, turns % 15)))
    {
        let mut game = start.clone();
        while game.position().occupied().count_ones() > built_pieces(English::NAME) && game.outcome().is_none() {
            let after = |played| {
                let mut after = game.clone();
                after.play_move(played);
                let (verdict, reply) = solved.defence(&after).expect("every move has a verdict");
                matches!(verdict, Verdict::Loss(_)).then_some((played, after, reply))
            };
            let mut winning: Vec<_> = MoveList::of(game.position()).iter().copied().filter_map(after).collect();
            if game.routes().len() >= 2 * wandering {
                winning.retain(|(played, ..)| Some(*played) == solved.best_move(game.position()));
            }
            let (_, after, reply) = random.choice(winning).unwrap_or_else(|| panic!("{}", game.position()));
            game = after;
            let resets = |&reply: &Move| game.position().resets_counter(reply);
            if start.position().occupied().count_ones() > 6 && reply.as_ref().is_some_and(resets) {
                assert!(
                    MoveList::of(game.position()).iter().all(resets),
                    "the man left its post in {}",
                    game.position()
                );
            }
            reply.filter(|_| game.outcome().is_none()).into_iter().for_each(|reply| game.play_move(reply));
        }
        // Wandering may repeat a position, which is a draw that the page reports.
        let is_lost = game.outcome().is_some_and(|outcome| outcome.winner != Some(start.position().turn()));
        assert!(!is_lost || (wandering > 0 && game.outcome().unwrap().reason == checkers_core::Reason::Repetition));
    }
}
