//! Makes the engine's weights and books from its own games. Nothing that ships depends on this crate.

mod adam;
mod book;
mod files;
mod fit;
mod legend;
mod network;
mod play;
mod puzzles;
mod sample;
mod self_play;
mod train;
mod tune;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Play and fit in rounds, for as long as they gain. Run it again to go on where it stopped
    Train(train::Args),
    /// Play games and save their labelled positions
    Play(play::Args),
    /// Fit a network to games that are already played
    Fit(fit::Args),
    /// Tune the search's numbers
    Tune(tune::Args),
    /// Grow an opening book
    Book(book::Args),
    /// Mine puzzles from self-play
    Puzzles(puzzles::Args),
    /// Choose and grade the openings of the Legend levels
    Legend(legend::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Train(args) => train::run(&args),
        Command::Play(args) => play::run(&args).map(drop),
        Command::Tune(args) => tune::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Fit(args) => fit::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Legend(args) => legend::run(&args),
    }
}
