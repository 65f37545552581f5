//! What opening theory knows better than a short search.

use crate::Engine;
use crate::book::NEARLY_EQUAL;
use checkers_core::{Ballot, Color, Game, Move, MoveList, Variant};

/// The moves that a review never marks: those that the top levels may play from the book, and those that keep to a
/// tournament ballot. Past the opening there are none.
pub fn theory_moves<V: Variant>(engine: &Engine<V>, game: &Game<V>) -> Vec<Move> {
    let lines = engine.book().map_or(Vec::new(), |book| book.sound_lines(game, NEARLY_EQUAL));
    let mut moves = MoveList::of(game.position()).to_vec();
    moves.retain(|&played| lines.iter().any(|line| line.moves[0] == played) || keeps_to_a_ballot(game, played));
    moves
}

/// All ballots that tournaments play are held to be draws, though the network and the book rate some far below others.
fn keeps_to_a_ballot<V: Variant>(game: &Game<V>, played: Move) -> bool {
    if game.routes().len() >= 3 || !game.has_usual_start() {
        return false;
    }
    let after = game.position().after_unchecked(played);
    // A ballot starts with Black, and a game with either colour.
    Ballot::any_reaches(&if game.start().turn() == Color::Black { after } else { after.colors_swapped() })
}
