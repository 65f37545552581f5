//! The engine as a command that another program can play against.

use anyhow::{Context, Result};
use checkers_core::{Game, Position, Rules, Variant, VariantName, with_variant};
use checkers_engine::book::Book;
use checkers_engine::{Engine, Limits, Request};
use checkers_matches::TableFolders;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Args {
    /// english or turkish
    #[arg(long)]
    variant: VariantName,
    /// Search so many nodes in place of the time given, which makes the answers repeatable
    #[arg(long)]
    nodes: Option<u64>,
    /// standard or tournament
    #[arg(long, default_value_t = Rules::Standard)]
    rules: Rules,
    /// Play without the opening book
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    folders: TableFolders,
}

pub fn run(args: &Args) -> Result<()> {
    with_variant!(args.variant, V => answer_requests::<V>(args))
}

fn answer_requests<V: Variant>(args: &Args) -> Result<()> {
    let mut engine = Engine::<V>::with_bundled_weights();
    if args.folders.tables.is_some() || args.folders.endings.is_some() {
        args.folders.load()?.give_to(&mut engine);
    }
    if !args.no_book {
        engine.set_book(Book::bundled().into());
    }
    let mut game = None;
    for (seed, line) in (0..).zip(std::io::stdin().lines()) {
        let answer = read_request(&line?).and_then(|(ms, position)| {
            let followed = follow(game.take(), position, args.rules);
            let game = game.insert(followed);
            let request = Request { level: None, limits: args.nodes.map_or(Limits::ms(ms), Limits::nodes), seed };
            let report = engine.choose_move(game, request, &Instant::now()).context("the game is over")?;
            game.play_move(report.best_move());
            Ok(game.routes()[game.routes().len() - 1].notation::<V>())
        });
        println!("{}", answer.unwrap_or_else(|error| format!("error: {error:#}")));
    }
    Ok(())
}

fn read_request<V: Variant>(line: &str) -> Result<(f64, Position<V>)> {
    let request = line.trim().strip_prefix("go ").and_then(|rest| rest.trim_start().split_once(' '));
    let (ms, fen) = request.with_context(|| format!("\"{line}\" is not of the form `go MS FEN`"))?;
    let ms: u32 = ms.parse().with_context(|| format!("\"{ms}\" is not a number of milliseconds"))?;
    Ok((ms.into(), fen.parse()?))
}

/// A FEN has no history. Where one move leads to it from the last answer, the game goes on, and
/// the engine knows of repetitions and the move counter.
fn follow<V: Variant>(game: Option<Game<V>>, position: Position<V>, rules: Rules) -> Game<V> {
    if let Some(mut game) = game.filter(|game| game.outcome().is_none()) {
        let last = *game.position();
        if let Some(route) = last.routes().into_iter().find(|route| last.after_unchecked(route.effect()) == position) {
            game.play_route_unchecked(route);
            return game;
        }
    }
    Game::with_rules(position, rules, position.outcome_under(rules).is_none())
}
