//! What opening theory knows better than a short search.

use checkers_core::{Ballot, Game, Move, Position, Variant};

/// Whether the move keeps to one of the ballots that tournaments play. All of those are held to be draws, though
/// the network rates some far below others.
pub fn keeps_to_a_ballot<V: Variant>(game: &Game<V>, played: Move) -> bool {
    let plies = game.routes().len() + 1;
    if !V::HAS_BALLOTS || plies > 3 || *game.start() != Position::start(game.start().turn()) {
        return false;
    }
    // A ballot starts with Black, and a game with either colour.
    let after = game.position().after_unchecked(played);
    let reached = [after, after.colors_swapped()].map(|position| position.to_string());
    Ballot::playable().any(|ballot| reached.contains(&ballot.game().positions()[plies].to_string()))
}
