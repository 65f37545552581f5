//! The library, the review and the coach.

mod coach;
mod library;
mod review;

use checkers_core::{Game, Rules, Variant};
use checkers_engine::Engine;
use checkers_engine::tables::Tables;
use std::sync::Arc;

/// A game after `moves`, which have spaces between them.
#[track_caller]
fn game<V: Variant>(fen: &str, moves: &str) -> Game<V> {
    let mut game = Game::with_rules(fen.parse().unwrap(), Rules::Tournament, true);
    for notation in moves.split_whitespace() {
        game.play(notation).unwrap();
    }
    game
}

fn with_tables<V: Variant>() -> Engine<V> {
    let mut engine = Engine::default();
    engine.set_tables(Arc::new(Tables::generate(3)));
    engine
}

const BLACK_STARTS: &str = "B:W21-32:B1-12";
const WHITE_STARTS: &str = "W:W21-32:B1-12";
