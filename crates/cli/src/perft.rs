use checkers_core::{AnyGame, Color, VariantName, perft, with_game};
use std::time::Instant;

#[derive(clap::Args)]
pub struct Args {
    /// english or turkish
    #[arg(long)]
    variant: VariantName,
    /// The length of the sequences, in plies
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
    /// The position to count from [default: the start]
    #[arg(long)]
    fen: Option<String>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let game = match &args.fen {
        Some(fen) => AnyGame::from_fen(args.variant, fen, false)?,
        None => AnyGame::new(args.variant, Color::White),
    };
    let started = Instant::now();
    let count = with_game!(game, game => perft(game.position(), args.depth));
    let seconds = started.elapsed().as_secs_f64();
    eprintln!("{seconds:.3} s, {:.0} million/s", count as f64 / seconds / 1e6);
    println!("{count}");
    Ok(())
}
