//! How a lost ending is defended, where its distances are known.

use checkers_core::{Game, Move, MoveList, Position, Variant};
use checkers_engine::Engine;
use checkers_engine::endings::Wdl;
use checkers_engine::tables::Verdict;
use std::cmp::Reverse;

/// The defender's verdict in the tables, and the reply if that is a loss.
pub fn from_tables<V: Variant>(engine: &mut Engine<V>, game: &Game<V>) -> Option<(Verdict, Option<Move>)> {
    let verdict = engine.work_out_verdict(game)?;
    let Verdict::Loss(_) = verdict else { return Some((verdict, None)) };
    let (position, alone) = (game.position(), |position| Game::with_rules(position, game.rules(), true));
    let judge = |&reply: &Move| match position.resets_counter(reply) {
        // What follows a reset has no part in the choice.
        true => Some((reply, Verdict::Win(0))),
        false => Some((reply, engine.work_out_verdict(&alone(position.after_unchecked(reply)))?)),
    };
    let replies: Vec<_> = MoveList::of(position).iter().map(judge).collect::<Option<_>>()?;
    let is_lost = |&position: &Position<V>| engine.solution(&alone(position)).is_some_and(|it| it.result == Wdl::Loss);
    Some((verdict, toughest_reply(position, replies, is_lost, Spares::Pieces)))
}

/// Whether a reply ends the game as a draw, as by a third repetition, which no table knows of.
pub fn can_draw_at_once<V: Variant>(game: &Game<V>) -> bool {
    let is_draw = |&reply: &Move| after(game, reply).outcome().is_some_and(|outcome| outcome.winner.is_none());
    MoveList::of(game.position()).iter().any(is_draw)
}

pub fn after<V: Variant>(game: &Game<V>, played: Move) -> Game<V> {
    let mut after = game.clone();
    after.play_move(played);
    after
}

/// What the defender keeps when each move of a king would offer a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spares {
    /// It moves a man, as a person would.
    Pieces,
    /// It offers the piece, which puts off the reset of the move counter by a ply.
    Counter,
}

/// It keeps what it `spares` if it can, then holds out longest, and then leaves the fewest moves that win.
/// Each reply comes with the player's verdict after it.
pub fn toughest_reply<V: Variant>(
    position: &Position<V>,
    replies: impl IntoIterator<Item = (Move, Verdict)>,
    is_lost: impl Fn(&Position<V>) -> bool,
    spares: Spares,
) -> Option<Move> {
    let toughness = |&(reply, verdict): &(Move, Verdict)| {
        let (after, resets) = (position.after_unchecked(reply), position.resets_counter(reply));
        let gives_way = after.can_capture() || (resets && spares == Spares::Counter);
        let plies = match verdict {
            Verdict::Win(plies) if !resets => plies,
            _ => 0,
        };
        let wins = MoveList::of(&after).iter().filter(|&&played| is_lost(&after.after_unchecked(played))).count();
        (!gives_way, plies, Reverse(wins))
    };
    replies.into_iter().max_by_key(toughness).map(|(reply, _)| reply)
}

#[cfg(test)]
mod tests {
    use super::*;
    use checkers_core::English;

    #[test]
    fn where_each_king_move_offers_a_piece_it_spares_either_the_piece_or_the_counter() {
        let position: Position<English> = "W:W12,K31:BK22,K23".parse().unwrap();
        let moves = MoveList::of(&position);
        let moves_the_man = |spares| {
            let replies = moves.iter().map(|&reply| (reply, Verdict::Win(1)));
            position.resets_counter(toughest_reply(&position, replies, |_| false, spares).unwrap())
        };
        assert!(moves_the_man(Spares::Pieces) && !moves_the_man(Spares::Counter));
    }
}
