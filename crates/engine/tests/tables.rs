//! The small endgame tables, and play from them.

mod support;

use checkers_core::{Color, English, Game, MoveList, Position, Rules, Turkish, Variant};
use checkers_engine::tables::{Tables, Verdict, shipped_pieces};
use checkers_engine::{Engine, Limits, NoClock, Request};
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

/// Through a file, as the page gets them.
fn shipped<V: Variant>() -> Arc<Tables<V>> {
    Arc::new(Tables::from_bytes(&Tables::<V>::generate(shipped_pieces(V::NAME)).to_bytes()).unwrap())
}

static ENGLISH: LazyLock<Arc<Tables<English>>> = LazyLock::new(shipped);
static TURKISH: LazyLock<Arc<Tables<Turkish>>> = LazyLock::new(shipped);

fn probe<V: Variant>(tables: &Tables<V>, position: Position<V>) -> Verdict {
    probe_under(Rules::Standard, tables, position)
}

fn probe_under<V: Variant>(rules: Rules, tables: &Tables<V>, position: Position<V>) -> Verdict {
    tables.verdict(&Game::with_rules(position, rules, true)).unwrap()
}

fn random_positions<V: Variant>() -> impl Iterator<Item = Position<V>> {
    support::random_positions(2..=shipped_pieces(V::NAME) as usize)
}

/// Plain forward search for a forced reset that keeps the result. It asks the tables only beyond a reset.
struct Forward<'a, V> {
    tables: &'a Tables<V>,
    rules: Rules,
    known: HashMap<(Position<V>, u8), i8>,
}

impl<V: Variant> Forward<'_, V> {
    /// 1 if the side to move wins within `plies`, -1 if it loses within them, and otherwise 0.
    fn result(&mut self, position: Position<V>, plies: u8) -> i8 {
        if let Some(outcome) = position.outcome_under(self.rules) {
            return if outcome.winner.is_some() { -1 } else { 0 };
        }
        if plies == 0 {
            return 0;
        }
        if let Some(&result) = self.known.get(&(position, plies)) {
            return result;
        }
        let after = |&played| match (position.resets_counter(played), position.after_unchecked(played)) {
            (true, next) => probe_under(self.rules, self.tables, next).cmp(&Verdict::Draw) as i8,
            (false, next) => self.result(next, plies - 1),
        };
        let result = -MoveList::of(&position).iter().map(after).min().unwrap();
        self.known.insert((position, plies), result);
        result
    }
}

fn check_against_forward_search<V: Variant>(tables: &Tables<V>, rules: Rules, horizon: u8, positions: usize) {
    let mut forward = Forward { tables, rules, known: HashMap::new() };
    let mut decided = 0;
    for position in random_positions::<V>().take(positions) {
        let found = (0..=horizon).find_map(|plies| match forward.result(position, plies) {
            1 => Some(Verdict::Win(plies)),
            -1 => Some(Verdict::Loss(plies)),
            _ => None,
        });
        let stored = probe_under(rules, tables, position).within(80 - u32::from(horizon));
        assert_eq!(stored, found.unwrap_or(Verdict::Draw), "{position}");
        decided += usize::from(found.is_some());
    }
    assert!(decided > positions / 10);
}

#[test]
fn tables_agree_with_forward_search() {
    for &rules in Rules::ALL {
        check_against_forward_search(&ENGLISH, rules, 10, 500);
        check_against_forward_search(&TURKISH, rules, 5, 150);
    }
}

#[test]
fn first_position_is_a_win_with_white_to_move_where_lone_kings_play_on() {
    let game = |fen: &str, adjudicates| Game::with_adjudication(fen.parse().unwrap(), adjudicates);
    assert_eq!(ENGLISH.verdict(&game("B:WK19,K23:B12,K28", false)), Some(Verdict::Draw));
    let mut won = game("W:WK19,K23:B12,K28", false);
    assert!(matches!(ENGLISH.verdict(&won), Some(Verdict::Win(_))));
    play_out(&ENGLISH, &mut won);
    assert_eq!(won.outcome().unwrap().winner, Some(Color::White));

    assert!(probe_under(Rules::Tournament, &ENGLISH, *won.start()) > Verdict::Draw);

    // Black can force an exchange down to one king each, and the lone-kings draw then saves it.
    assert_eq!(ENGLISH.verdict(&game("W:WK19,K23:B12,K28", true)), Some(Verdict::Draw));
}

fn play_out<V: Variant>(tables: &Arc<Tables<V>>, game: &mut Game<V>) {
    let mut engine = Engine::with_bundled_weights();
    engine.set_tables(Arc::clone(tables));
    let request = Request { limits: Limits::nodes(300), ..Request::default() };
    while let Some(report) = engine.choose_move(game, request, &NoClock) {
        game.play_move(report.best_move());
        assert!(game.routes().len() < 500);
    }
}

/// The longest wins that turn up, played against the tables' own resistance.
fn check_conversion<V: Variant>(tables: &Arc<Tables<V>>) {
    let mut wins: Vec<_> =
        random_positions::<V>().take(20_000).filter(|position| probe(tables, *position) > Verdict::Draw).collect();
    wins.sort_by_key(|position| probe(tables, *position));
    for &start in &wins[..8] {
        let Verdict::Win(distance) = probe(tables, start) else { unreachable!() };
        let mut game = Game::new(start);
        play_out(tables, &mut game);
        assert_eq!(game.outcome().unwrap().winner, Some(start.turn()), "{start}");
        assert!(game.routes().len() >= distance.into(), "the loser gave up early from {start}");
    }
}

#[test]
fn the_engine_converts_the_longest_wins_and_resists_them_longest() {
    check_conversion(&ENGLISH);
    check_conversion(&TURKISH);
}

#[test]
fn a_win_that_needs_more_plies_than_are_left_is_a_draw() {
    assert_eq!(Verdict::Win(30).within(50), Verdict::Win(30));
    assert_eq!(Verdict::Win(30).within(51), Verdict::Draw);
    assert_eq!(Verdict::Loss(30).within(51), Verdict::Draw);
}

/// That is why one Turkish table serves every set of rules.
#[test]
fn one_turkish_piece_never_beats_another_unless_it_can_capture_now() {
    let places: Vec<u64> = (0..64).map(|index| 1 << index).collect();
    for (&white, &black) in places.iter().flat_map(|white| places.iter().map(move |black| (white, black))) {
        for kings in [0, white, black, white | black].into_iter().filter(|_| white != black) {
            let position = Position::<Turkish>::from_bitboards(white, black, kings, Color::White);
            let escapes = MoveList::of(&position).iter().any(|&played| !position.after_unchecked(played).can_capture());
            assert!(escapes, "{position}");
        }
    }
}

#[test]
fn a_file_of_the_first_format_still_opens() {
    let tables = Tables::<Turkish>::from_bytes(include_bytes!("fixtures/turkish.v1.tables")).unwrap();
    assert_eq!(tables.to_bytes(), Tables::<Turkish>::generate(2).to_bytes());
}

#[test]
fn damaged_or_foreign_tables_are_refused() {
    let file = Tables::<Turkish>::generate(2).to_bytes();
    let refusal = |result: Result<(), checkers_engine::DataError>| result.unwrap_err().to_string();
    assert!(refusal(Tables::<English>::from_bytes(&file).map(drop)).contains("another file"));
    assert!(refusal(Tables::<Turkish>::from_bytes(&file[..file.len() - 9]).map(drop)).contains("damaged"));
}

#[test]
fn the_generator_takes_no_option_for_its_folder() {
    let scratch = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    for option in ["--help", "--endings"] {
        let mut generator = std::process::Command::new(env!("CARGO_BIN_EXE_checkers-tables"));
        let output = generator.arg(option).current_dir(scratch).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(output.stderr.starts_with(b"usage: "));
    }
}
