mod engine;
mod matches;
mod perft;
mod tables;

use clap::Parser;
use std::process::ExitCode;

/// English checkers and Turkish draughts.
#[derive(Parser)]
#[command(name = "checkers", version)]
enum Command {
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Play two engines or settings against each other
    Match(Box<matches::Args>),
    /// Answer each line `go MS FEN` on standard input with a move
    Engine(engine::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Perft(args) => perft::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Engine(args) => engine::run(&args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
