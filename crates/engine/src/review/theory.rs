//! What opening theory knows better than a short search.

use checkers_core::{Ballot, Color, Game, Move, Variant};

/// Whether the move keeps to one of the ballots that tournaments play. All of those are held to be draws, though
/// the network rates some far below others.
pub fn keeps_to_a_ballot<V: Variant>(game: &Game<V>, played: Move) -> bool {
    if game.routes().len() >= 3 || !game.has_usual_start() {
        return false;
    }
    let after = game.position().after_unchecked(played);
    // A ballot starts with Black, and a game with either colour.
    Ballot::any_reaches(&if game.start().turn() == Color::Black { after } else { after.colors_swapped() })
}
