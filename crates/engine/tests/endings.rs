//! The larger tables. They take minutes to solve, so these tests read those that the build has made, if it has.

mod support;

use checkers_core::{Color, English, Game, MoveList, Position, Rules, Turkish, Variant};
use checkers_engine::endings::{self, Endings, Wdl, built_pieces, largest_pieces};
use checkers_engine::tables::{Reachable, Tables, Verdict, shipped_pieces};
use checkers_engine::{Engine, Limits, NoClock, Request};
use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;
use support::random_positions;

const SOLVED_HERE: &str = env!("CARGO_TARGET_TMPDIR");

/// It looks in the output of `cargo xtask endings` too, so that the six-piece tables are checked where they exist.
fn read(name: &str) -> Option<Vec<u8>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    ["dist/endings", "target/endings", SOLVED_HERE]
        .iter()
        .find_map(|folder| std::fs::read(root.join(folder).join(name)).ok())
}

fn engine<V: Variant>() -> Engine<V> {
    let save = |built: endings::Built| std::fs::write(Path::new(SOLVED_HERE).join(built.name), built.bytes);
    endings::build::<V, _>(built_pieces(V::NAME), read, save).unwrap();
    let mut endings = Endings::default();
    for file in Endings::<V>::files(largest_pieces(V::NAME)).iter().filter_map(|name| read(name)) {
        endings.add(&file).unwrap();
    }
    let mut engine = Engine::with_bundled_weights();
    engine.set_tables(Tables::generate(shipped_pieces(V::NAME)).into());
    engine.set_endings(endings);
    engine
}

static ENGLISH: LazyLock<Engine<English>> = LazyLock::new(engine);
static TURKISH: LazyLock<Engine<Turkish>> = LazyLock::new(engine);

fn result<V: Variant>(engine: &Engine<V>, position: Position<V>, rules: Rules) -> Option<Wdl> {
    Some(engine.solution(&Game::with_rules(position, rules, true))?.result)
}

#[test]
#[cfg_attr(not(public_data), ignore = "CHECKERS_PUBLIC_DATA is not set")]
fn english_results_are_the_published_ones() {
    let list = std::fs::read_to_string(std::env::var("CHECKERS_PUBLIC_DATA").unwrap() + "/known-values.tsv").unwrap();
    let mut checked = 0;
    for line in list.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let Some(found) = result(&ENGLISH, fields[0].parse().unwrap(), Rules::Tournament) else {
            assert!(fields[1].parse::<u32>().unwrap() > 5, "{line}");
            continue;
        };
        assert_eq!(format!("{found:?}").to_lowercase(), fields[2], "{line}");
        checked += 1;
    }
    println!("{checked} positions agree");
}

/// The least and the most that the side to move gets, by `plies` of search into the small tables alone.
fn forward<V: Variant>(
    engine: &Engine<V>,
    (position, plies): (Position<V>, u32),
    rules: Rules,
    known: &mut HashMap<(Position<V>, u32), [Wdl; 2]>,
) -> [Wdl; 2] {
    if let Some(verdict) = engine.verdict(&Game::with_rules(position, rules, true)) {
        return [verdict.into(); 2];
    }
    if plies == 0 {
        return [Wdl::Loss, Wdl::Win];
    }
    if let Some(&bounds) = known.get(&(position, plies)) {
        return bounds;
    }
    let mut bounds = [Wdl::Loss; 2];
    for &played in MoveList::of(&position).iter() {
        let [least, most] = forward(engine, (position.after_unchecked(played), plies - 1), rules, known);
        bounds = [bounds[0].max(-most), bounds[1].max(-least)];
    }
    known.insert((position, plies), bounds);
    bounds
}

#[test]
fn results_lie_within_what_a_forward_search_proves() {
    fn check<V: Variant>(engine: &Engine<V>, plies: u32) {
        let pieces = built_pieces(V::NAME) as usize;
        for &rules in Rules::ALL {
            let mut proved = 0;
            for position in random_positions::<V>(pieces..=pieces).filter(|position| !position.can_capture()).take(150)
            {
                let [least, most] = forward(engine, (position, plies), rules, &mut HashMap::new());
                assert!((least..=most).contains(&result(engine, position, rules).unwrap()), "{position} under {rules}");
                proved += usize::from(least != Wdl::Loss || most != Wdl::Win);
            }
            assert!(proved > 15, "only {proved} were narrowed down");
        }
    }
    check(&ENGLISH, 6);
    check(&TURKISH, 3);
}

#[test]
fn each_result_is_the_best_of_those_one_move_on() {
    /// Returns in how many positions the rules matter.
    fn check<V: Variant>(engine: &Engine<V>) -> usize {
        let (mut differing, pieces) = (0, built_pieces(V::NAME) as usize..=largest_pieces(V::NAME) as usize);
        for position in random_positions::<V>(pieces).take(20_000) {
            let [standard, tournament] = [Rules::Standard, Rules::Tournament].map(|rules| {
                let after = |&played| result(engine, position.after_unchecked(played), rules).map(|result| -result);
                let best =
                    MoveList::of(&position).iter().map(after).try_fold(Wdl::Loss, |best, next| Some(best.max(next?)));
                let stored = result(engine, position, rules)?;
                assert_eq!(Some(stored), best, "{position} under {rules}");
                Some(stored)
            });
            differing += usize::from(standard != tournament);
        }
        differing
    }
    assert!(check(&ENGLISH) > 0);
    assert_eq!(check(&TURKISH), 0);
}

#[test]
fn distances_that_are_worked_out_are_those_of_the_solver() {
    /// The winner plays any move that wins, and the loser any move. Returns the longest win on the way.
    fn check<V: Variant>(engine: &Engine<V>, fen: &str) -> u8 {
        let alone = |position| Game::<V>::with_rules(position, Rules::Tournament, true);
        let (start, mut engine, mut random) =
            (alone(fen.parse().unwrap()), engine.clone(), fastrand::Rng::with_seed(1));
        let (solved, mut position, mut longest) = (Reachable::solve(&start), *start.position(), 0);
        for _ in 0..60 {
            let (verdict, moves) = (solved.verdict(&position), MoveList::of(&position));
            assert_eq!(engine.work_out_verdict(&alone(position)), Some(verdict), "{position}");
            let mut next: Vec<_> = moves.iter().map(|&played| position.after_unchecked(played)).collect();
            if let Verdict::Win(plies) = verdict {
                let quickest = engine.work_out_win(&alone(position)).unwrap();
                let Verdict::Loss(left) = solved.verdict(&position.after_unchecked(quickest)) else { panic!() };
                assert_eq!(if position.resets_counter(quickest) { 1 } else { left + 1 }, plies, "{position}");
                next.retain(|after| matches!(solved.verdict(after), Verdict::Loss(_)));
                longest = longest.max(plies);
            }
            next.retain(|after| after.occupied().count_ones() == built_pieces(V::NAME));
            position = random.choice(next).unwrap_or(*start.position());
        }
        longest
    }
    assert!(check(&ENGLISH, "B:WK14,K22:B5,K13,K21") >= 24);
    assert!(check(&TURKISH, "W:WKa1,Kb2,Kc3:BKh8") >= 2);
}

#[test]
fn a_blunder_leaves_room_to_work_out_the_ending_again() {
    let mut engine = ENGLISH.clone();
    let mut verdict =
        |fen: &str| engine.work_out_verdict(&Game::with_rules(fen.parse().unwrap(), Rules::Tournament, true));
    assert_eq!(verdict("B:WK6,K15,K32:BK1,K5"), Some(Verdict::Win(1)));
    assert_eq!(verdict("W:WK22,K23,K24:BK1,K5"), Some(Verdict::Win(22)));
}

#[test]
fn a_win_says_when_it_ignores_the_counter_and_a_missing_slice_is_unknown() {
    let mut game = Game::<English>::new("W:WK29,K30,K31:BK1,K5".parse().unwrap());
    let solution =
        |game: &Game<English>| ENGLISH.solution(game).map(|solution| (solution.result, solution.ignores_counter));
    assert_eq!(solution(&game), Some((Wdl::Win, false)));
    game.play("29-25").unwrap();
    assert_eq!(solution(&game), Some((Wdl::Loss, true)));

    let mut endings = Endings::default();
    let wanted = endings.files_for(game.position(), 6);
    assert_eq!(wanted, ["english-0m3k-0m2k.ending"]);
    endings.add(&read(&wanted[0]).unwrap()).unwrap();
    assert!(
        endings.files_for(game.position(), 6).is_empty()
            && endings.files_for(&Position::start(Color::White), 6).is_empty()
    );
    let mut engine = ENGLISH.clone();
    engine.set_endings(endings);
    assert!(engine.solution(&game).is_some());
    assert_eq!(result(&engine, "W:WK29,K30,31:BK1,K5".parse().unwrap(), Rules::Standard), None);
}

#[test]
fn the_large_six_piece_files_are_wanted_from_eight_pieces() {
    let wants_six = |fen: &str| {
        let [five, six] = [5, 6].map(|pieces| Endings::<English>::default().files_for(&fen.parse().unwrap(), pieces));
        assert!(!five.is_empty());
        six.len() > five.len()
    };
    assert!(wants_six("W:W29,30,31,32:B1,2,3,4"));
    assert!(!wants_six("W:W28,29,30,31,32:B1,2,3,4"));
}

#[test]
fn full_strength_wins_three_kings_against_two_from_the_results_alone() {
    let (mut engine, mut game) = (ENGLISH.clone(), Game::new("W:WK29,K30,K31:BK1,K28".parse().unwrap()));
    let request = Request { limits: Limits::nodes(200_000), ..Request::default() };
    while let Some(report) = engine.choose_move(&game, request, &NoClock) {
        game.play_move(report.best_move());
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Color::White));
}

#[test]
fn a_build_makes_again_just_the_files_that_are_missing_or_damaged() {
    LazyLock::force(&ENGLISH);
    const REMADE: [&str; 2] = ["english-0m3k-2m0k.ending", "english-0m4k-1m0k.ending"];
    let saved = |name: &str| match REMADE.iter().position(|remade| *remade == name) {
        Some(0) => None,
        Some(_) => read(name).map(|file| file[..file.len() - 1].to_vec()),
        None => read(name),
    };
    let mut made = Vec::new();
    let save = |built: endings::Built| {
        assert_eq!(Some(&built.bytes), read(&built.name).as_ref());
        made.push(built.name);
        Ok::<(), ()>(())
    };
    endings::build::<English, _>(5, saved, save).unwrap();
    assert_eq!(made, REMADE);
}

#[test]
fn damaged_or_foreign_files_are_refused() {
    LazyLock::force(&TURKISH);
    let mut file = read("turkish-0m2k-0m2k.ending").unwrap();
    assert!(Endings::<English>::default().add(&file).unwrap_err().to_string().contains("another file"));
    file[1_000] ^= 1;
    assert!(Endings::<Turkish>::default().add(&file).unwrap_err().to_string().contains("damaged"));
}
