mod engine;
mod perft;

use clap::Parser;
use std::process::ExitCode;

/// English checkers and Turkish draughts.
#[derive(Parser)]
#[command(name = "checkers", version)]
enum Command {
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Answer each line `go MS FEN` on standard input with a move
    Engine(engine::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Perft(args) => perft::run(&args),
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
