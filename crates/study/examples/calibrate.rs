//! Reviews games between levels, and prints the losses from which the marks should start.
//!
//! `cargo run --release -p checkers-study --example calibrate -- [GAMES] [NODES]`

use checkers_core::{Color, English, Game, Position, Turkish, Variant};
use checkers_engine::book::Book;
use checkers_engine::review::{Mark, review_move};
use checkers_engine::{Engine, Level, Limits, NoClock, Request};
use checkers_study::review::Explanation;
use std::collections::BTreeMap;

/// The weaker level of each pairing first.
const PAIRINGS: [(Level, Level); 3] =
    [(Level::EASY, Level::MEDIUM), (Level::EASY, Level::HARD), (Level::MEDIUM, Level::HARD)];

#[derive(Default)]
struct Tally {
    /// The loss of every move, by the level that played it.
    losses: BTreeMap<Level, Vec<f32>>,
    /// The loser's greatest loss in each decided game.
    worst: Vec<f32>,
    explanations: BTreeMap<String, usize>,
}

fn main() -> Result<(), std::num::ParseIntError> {
    let numbers = std::env::args().skip(1).map(|text| text.parse()).collect::<Result<Vec<u64>, _>>()?;
    let (games, nodes) = (*numbers.first().unwrap_or(&60), *numbers.get(1).unwrap_or(&480_000));
    calibrate::<English>(games, Limits::nodes(nodes));
    calibrate::<Turkish>(games, Limits::nodes(nodes));
    Ok(())
}

fn calibrate<V: Variant>(games: u64, limits: Limits) {
    let (mut player, mut judge) = (Engine::<V>::with_bundled_weights(), Engine::<V>::with_bundled_weights());
    judge.set_book(Book::bundled().into());
    let mut tally = Tally::default();
    for seed in 0..games {
        let (weaker, stronger) = PAIRINGS[seed as usize % PAIRINGS.len()];
        let levels = if seed % 2 == 0 { [weaker, stronger] } else { [stronger, weaker] };
        let mut game = Game::new(Position::<V>::start(Color::White));
        let mut worst = [0.0_f32; 2];
        loop {
            let side = game.position().turn() as usize;
            let request = Request { level: Some(levels[side]), seed, ..Request::default() };
            let Some(played) = player.choose_move(&game, request, &NoClock).map(|report| report.best_move()) else {
                break;
            };
            let review = review_move(&mut judge, &game, played, limits, &NoClock).expect("the game goes on");
            worst[side] = worst[side].max(review.loss);
            tally.losses.entry(levels[side]).or_default().push(review.loss);
            if let Some(explanation) = review.fault.and_then(|_| Explanation::of(game.position(), &review)) {
                let name = format!("{explanation:?}").chars().take_while(char::is_ascii_alphabetic).collect();
                *tally.explanations.entry(name).or_default() += 1;
            }
            game.play_move(played);
        }
        tally.worst.extend(game.outcome().and_then(|outcome| outcome.winner).map(|winner| worst[!winner as usize]));
    }
    println!("\n{}: {games} games, {} decided", V::NAME, tally.worst.len());
    tally.print();
}

impl Tally {
    fn print(&self) {
        println!("Inaccuracy, passed by 1 in 50 of Hard's moves: {:.3}", quantile(&self.losses[&Level::HARD], 0.98));
        println!("Mistake, passed in 9 lost games of 10: {:.3}", quantile(&self.worst, 0.1));
        println!("Blunder, passed in half the lost games: {:.3}", quantile(&self.worst, 0.5));
        let share = |losses: &[f32], is_counted: &dyn Fn(Option<Mark>) -> bool| {
            100 * losses.iter().filter(|&&loss| is_counted(Mark::for_loss(loss))).count() / losses.len().max(1)
        };
        println!(
            "Lost games with a mistake or a blunder: {}%",
            share(&self.worst, &|mark| mark >= Some(Mark::Mistake))
        );
        for (level, losses) in &self.losses {
            let marks = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder];
            let shares = marks.map(|mark| share(losses, &|found| found == Some(mark)));
            println!("Level {}: {shares:?}% of {} moves are marked ?!, ? and ??", level.number(), losses.len());
        }
        println!("{} marked moves: {:?}", self.explanations.values().sum::<usize>(), self.explanations);
    }
}

fn quantile(values: &[f32], share: f32) -> f32 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f32::total_cmp);
    sorted.get((sorted.len() as f32 * share) as usize).copied().unwrap_or(f32::NAN)
}
