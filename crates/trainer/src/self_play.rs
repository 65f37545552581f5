//! The engine plays itself, and each quiet position is labelled with how the game went on from there.

use crate::sample::Sample;
use checkers_core::{Color, Game, Move, MoveList, Position, Variant};
use checkers_engine::evaluation::View;
use checkers_engine::score::{expected_result, points_per_logit};
use checkers_engine::{Engine, Limits, NoClock};
use fastrand::Rng;

/// A label is a blend of the position's own search score and, with this weight, the next position's label.
/// The result alone is too noisy, since one late slip would relabel a whole game; the score alone learns slowly.
const CARRY: f32 = 0.88;
/// With fewer, the same games come again and again.
const FEWEST_RANDOM_PLIES: usize = 7;
/// Now and then a move is random, so that the network also knows positions that good play avoids.
const RANDOM_MOVE_SHARE: f32 = 0.012;
/// The share of a game's kept positions that also give a stray one.
const STRAY_SHARE: f32 = 0.7;
/// Stray positions, and those where one side leads by so many logits, get this many times fewer nodes.
const LOPSIDED_LOGITS: i32 = 3;
const LIGHTER: u64 = 5;
/// Most games stop once they are clearly won or dead. The rest teach how to finish.
const PLAYED_OUT_SHARE: f32 = 0.12;
const CLEARLY_WON_LOGITS: i32 = 5;
const DEAD_AFTER_PLIES: u32 = 30;

struct Turn<V> {
    position: Position<V>,
    /// By a search, which a forced move does without.
    expected: Option<f32>,
    /// What followed says nothing about this position: the move was random, or the tables knew better.
    stands_alone: bool,
    worth_keeping: bool,
}

/// Mostly one that gives nothing away, which keeps random openings playable.
fn random_move<V: Variant>(position: &Position<V>, random: &mut Rng) -> Move {
    let moves = MoveList::of(position);
    let mut draw = || moves[random.usize(..moves.len())];
    let first = draw();
    let [second, third] = [draw(), draw()];
    [first, second].into_iter().find(|&played| !position.after_unchecked(played).can_capture()).unwrap_or(third)
}

/// A quiet position a few careless moves on. Most of a search's leaves are like that, and few positions of a game.
fn stray_from<V: Variant>(mut position: Position<V>, random: &mut Rng) -> Option<Position<V>> {
    let mut steps = random.usize(1..=3);
    while steps > 0 || position.can_capture() {
        let moves = MoveList::of(&position);
        let mut draw = || random.choice(moves.iter()).map(|&played| position.after_unchecked(played));
        let (first, second) = (draw()?, draw()?);
        steps -= usize::from(!position.can_capture());
        position = if first.can_capture() { first } else { second };
    }
    Some(position)
}

/// A game reaches such a position only when the pieces come back, so it would teach that being behind is harmless.
fn is_in_combination<V: Variant>(game: &Game<V>, next: Move) -> bool {
    let has_given =
        matches!(game.routes(), [.., offer, taking] if !offer.effect().is_capture() && taking.effect().is_capture());
    has_given && game.position().after_unchecked(next).can_capture()
}

/// The game ends early once it is down to `until` pieces, and the last search stands for the rest.
pub fn play_game<V: Variant>(
    engine: &mut Engine<V>,
    nodes: u64,
    until: u32,
    random: &mut Rng,
    samples: &mut Vec<Sample>,
) {
    let mut game = Game::new(Position::<V>::start(Color::White));
    let random_plies = random.usize(FEWEST_RANDOM_PLIES..=V::PIECES_PER_SIDE as usize);
    let played_out = random.f32() < PLAYED_OUT_SHARE;
    let logit = points_per_logit(V::NAME);
    let mut turns = Vec::new();
    let (mut clearly_won_for, mut lopsided) = (0, false);
    engine.forget();
    while game.outcome().is_none() {
        let position = *game.position();
        if game.routes().len() < random_plies {
            game.play_move(random_move(&position, random));
            continue;
        }
        if let [forced] = MoveList::of(&position)[..] {
            turns.push(Turn { position, expected: None, stands_alone: false, worth_keeping: false });
            game.play_move(forced);
            continue;
        }
        let quiet = !position.can_capture();
        let nodes = if lopsided { nodes / LIGHTER } else { nodes };
        let nodes = if quiet { nodes } else { nodes / 2 };
        // With the same nodes each time, games that once meet would be the same from there on, errors and all.
        let limits = Limits::nodes(random.u64(nodes / 4..=nodes * 7 / 4));
        let Some(report) = engine.analyse(&game, limits, 1, &NoClock) else { break };
        let (score, known) = (report.score(), engine.solution(&game).is_some());
        let strays = quiet && random.f32() < RANDOM_MOVE_SHARE;
        // Long shuffles would fill the data with near copies.
        let fresh = game.quiet_plies() < 12 || game.quiet_plies() < 50 && random.u32(..3) == 0;
        turns.push(Turn {
            position,
            expected: Some(expected_result(V::NAME, score)),
            stands_alone: strays || known,
            worth_keeping: quiet && fresh && !is_in_combination(&game, report.best_move()),
        });
        lopsided = score.abs() > LOPSIDED_LOGITS * logit;
        clearly_won_for = if score.abs() > CLEARLY_WON_LOGITS * logit { clearly_won_for + 1 } else { 0 };
        let dead = game.quiet_plies() >= DEAD_AFTER_PLIES && score.abs() < logit / 3 && position.kings() != 0;
        let far_enough = quiet && position.occupied().count_ones() <= until;
        if far_enough || !played_out && (known || dead || clearly_won_for >= 4) {
            break;
        }
        game.play_move(if strays { random_move(&position, random) } else { report.best_move() });
    }

    // The side to move at the end of a game has lost or drawn.
    let mut next_label = game.outcome().map(|outcome| if outcome.winner.is_some() { 0.0 } else { 0.5 });
    for turn in turns.iter().rev() {
        let carried = next_label.filter(|_| !turn.stands_alone).map(|next: f32| 1.0 - next);
        next_label = match (turn.expected, carried) {
            (Some(own), Some(carried)) => Some((1.0 - CARRY) * own + CARRY * carried),
            (own, carried) => own.or(carried),
        };
        if let Some(label) = next_label.filter(|_| turn.worth_keeping) {
            samples.push(Sample::new(&View::of(&turn.position), label));
            if random.f32() < STRAY_SHARE {
                samples.extend(stray_from(turn.position, random).and_then(|stray| searched(engine, stray, nodes)));
            }
        }
    }
}

fn searched<V: Variant>(engine: &mut Engine<V>, position: Position<V>, nodes: u64) -> Option<Sample> {
    let report = engine.analyse(&Game::new(position), Limits::nodes(nodes / LIGHTER), 1, &NoClock)?;
    Some(Sample::new(&View::of(&position), expected_result(V::NAME, report.score())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_core::{English, Turkish};

    #[test]
    fn a_second_sacrifice_is_part_of_a_combination_and_a_first_is_not() {
        let mut game = Game::<English>::new("W:W22,26,27,30,31:B6,14,15".parse().unwrap());
        let continues = |game: &Game<English>, next| is_in_combination(game, game.find_route(next).unwrap().effect());
        assert!(!continues(&game, "22-17"));
        for notation in ["22-17", "14x21"] {
            game.play_move(game.find_route(notation).unwrap().effect());
        }
        assert!(continues(&game, "30-25"));
        assert!(!continues(&game, "27-24"));
    }

    #[test]
    fn games_that_end_early_leave_out_the_endings() {
        let share_of_endings = |until| {
            let (mut engine, mut random, mut samples) = (Engine::<English>::default(), Rng::with_seed(1), Vec::new());
            (0..20).for_each(|_| play_game(&mut engine, 30, until, &mut random, &mut samples));
            let endings = samples.iter().filter(|sample| sample.view::<English>(false).inputs().count() <= 10);
            endings.count() as f32 / samples.len() as f32
        };
        assert!(share_of_endings(0) > 0.2);
        assert_eq!(share_of_endings(18), 0.0);
    }

    #[test]
    fn stray_positions_are_quiet_and_some_have_lost_a_piece() {
        let (start, mut random) = (Position::<Turkish>::start(Color::White), Rng::with_seed(1));
        let strays: Vec<_> = (0..200).map(|_| stray_from(start, &mut random).unwrap()).collect();
        assert!(strays.iter().all(|stray| *stray != start && !stray.can_capture()));
        assert!(strays.iter().any(|stray| stray.occupied().count_ones() < start.occupied().count_ones()));
    }
}
