//! What the search finds, and the limits that it keeps.

use checkers_core::{Color, English, Game, MoveList, Position, Turkish, Variant};
use checkers_engine::score::{DECIDED, WIN};
use checkers_engine::{Clock, Engine, Level, Limits, NoClock, Report, Request};
use std::cell::Cell;
use std::collections::HashSet;

fn game<V: Variant>(fen: &str, moves: &str) -> Game<V> {
    let mut game = Game::new(fen.parse().unwrap());
    for notation in moves.split_whitespace() {
        game.play(notation).unwrap();
    }
    game
}

fn choose<V: Variant>(game: &Game<V>, limits: Limits, seed: u64) -> Report {
    Engine::with_bundled_weights().choose_move(game, Request { level: None, limits, seed }, &NoClock).unwrap()
}

fn best<V: Variant>(game: &Game<V>) -> (String, i32) {
    let report = choose(game, Limits::nodes(30_000), 1);
    (game.position().route_of(report.best_move()).unwrap().notation::<V>(), report.score())
}

/// Goes on by a millisecond each time it is read.
#[derive(Default)]
struct Ticking(Cell<f64>);

impl Clock for Ticking {
    fn now_ms(&self) -> f64 {
        self.0.replace(self.0.get() + 1.0)
    }
}

#[test]
fn it_finds_a_shot_and_counts_the_plies_to_the_win() {
    // White gives one man and takes both of Black's.
    assert_eq!(best(&game::<English>("W:W22,23,27,32:B14,15", "")), ("23-18".into(), WIN - 3));
    assert_eq!(best(&game::<English>("W:WK27:B28", "")), ("27-32".into(), WIN - 1));
}

#[test]
fn the_side_behind_takes_a_repetition_and_the_side_ahead_avoids_it() {
    let shuffle = "29-25 4-8 25-29 8-4 29-25 4-8 25-29";
    assert_eq!(best(&game::<English>("W:WK29,K30,K31,K32:BK1,K4", shuffle)), ("8-4".into(), 0));
    let (avoiding, score) = best(&game::<English>("W:WK29:BK1,K2,K4", shuffle));
    assert!(avoiding != "8-4" && score > 0, "{avoiding} scores {score}");
}

#[test]
fn it_trades_down_to_lone_kings_rather_than_lose() {
    assert_eq!(best(&game::<Turkish>("W:WKa1:Ba4,Kh6", "")).1, 0);
}

#[test]
fn a_lead_is_worth_nothing_at_the_move_limit() {
    let mut game = game::<Turkish>("W:WKa1,Kb2,Kc3,Kd1:BKg7,Kh8", "");
    assert!(best(&game).1 > 200);
    let mut random = fastrand::Rng::with_seed(1);
    while game.quiet_plies() < 79 {
        let position = *game.position();
        let played = *random.choice(MoveList::of(&position).iter()).unwrap();
        let next = position.after_unchecked(played);
        if !next.can_capture() && !next.passed().can_capture() && !game.positions().contains(&next) {
            game.play_move(played);
        }
    }
    assert_eq!((game.position().turn(), best(&game).1), (Color::Black, 0));
}

#[test]
fn a_seed_fixes_the_move_whatever_was_searched_before() {
    let start = Game::new(Position::<Turkish>::start(Color::White));
    let request = Request { level: None, limits: Limits::nodes(5_000), seed: 9 };
    let mut engine = Engine::with_bundled_weights();
    engine.analyse(&start, Limits::nodes(50_000), 3, &NoClock);
    assert_eq!(engine.choose_move(&start, request, &NoClock), Some(choose(&start, request.limits, 9)));
}

#[test]
fn without_a_book_full_strength_plays_the_best_move_and_a_level_varies() {
    let start = Game::new(Position::<English>::start(Color::White));
    let lines = Engine::with_bundled_weights().analyse(&start, Limits::nodes(400_000), 7, &NoClock).unwrap().lines;
    let first_moves = |level| -> HashSet<_> {
        let request = |seed| Request { level, limits: Limits::nodes(100_000), seed };
        let choose = |seed| Engine::with_bundled_weights().choose_move(&start, request(seed), &NoClock).unwrap();
        (0..20).map(|seed| choose(seed).best_move()).collect()
    };
    let best = first_moves(None);
    assert!(lines.iter().all(|line| !best.contains(&line.moves[0]) || line.score > lines[0].score - 8), "{lines:?}");
    assert!(first_moves(Some(Level::HARD)).len() >= 3);
}

/// Any change to what the search does changes these numbers. Update them only for a change that a match has measured.
#[test]
fn the_search_has_its_signature() {
    fn signature<V: Variant>(fen: &str) -> (u32, i32, u64) {
        let (mut game, mut engine) = (game::<V>(fen, ""), Engine::with_bundled_weights());
        let (mut depths, mut scores) = (0, 0);
        while let Some(report) = engine.analyse(&game, Limits::nodes(20_000), 2, &NoClock) {
            (depths, scores) = (depths + report.depth, scores + report.score().abs());
            game.play_move(report.best_move());
        }
        (depths, scores, game.positions().iter().fold(0, |sum, position| sum.rotate_left(7) ^ position.occupied()))
    }
    // One side is a man short, since a level game scores little but zeros.
    assert_eq!(
        [
            signature::<English>("W:W21,22,23,24,25,26,27,28,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"),
            signature::<Turkish>(
                "W:Wb2,c2,d2,e2,f2,g2,h2,a3,b3,c3,d3,e3,f3,g3,h3:Ba6,b6,c6,d6,e6,f6,g6,h6,a7,b7,c7,d7,e7,f7,g7,h7"
            ),
        ],
        [(1569, 534829, 16746872375396459546), (1409, 206329, 16779308521244071494)]
    );
}

#[test]
fn every_limit_stops_it() {
    let start = Game::new(Position::<English>::start(Color::White));
    assert_eq!(choose(&start, Limits::depth(5), 0).depth, 5);
    assert!((10_000..10_010).contains(&choose(&start, Limits::nodes(10_000), 0).nodes));
    assert_eq!(choose(&start, Limits::nodes(1), 0).depth, 1);
    let clock = Ticking::default();
    Engine::with_bundled_weights().choose_move(&start, Request::default(), &clock).unwrap();
    assert!((1000.0..1003.0).contains(&clock.0.get()));
}

#[test]
fn it_copes_with_a_position_of_162_071_chains() {
    let game = game::<Turkish>("W:WKa3,Ka5,Kh8:BKc1,Kg1,b2,e2,h2,f3,c4,g4,f5,d6,h6,b7,e7,g7,c8,f8", "");
    assert!(best(&game).1 > DECIDED);
}

#[test]
fn analysis_gives_different_legal_lines_best_first() {
    let start = Game::new(Position::<Turkish>::start(Color::White));
    let lines = Engine::with_bundled_weights().analyse(&start, Limits::nodes(40_000), 3, &NoClock).unwrap().lines;
    assert_eq!(lines.iter().map(|line| line.moves[0]).collect::<HashSet<_>>().len(), 3);
    assert!(lines.is_sorted_by_key(|line| -line.score));
    for line in lines {
        assert!(line.moves.len() >= 4);
        assert_eq!(start.position().routes_of(&line.moves).len(), line.moves.len());
    }
}
