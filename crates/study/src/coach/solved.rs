//! Exact play for an ending that has more pieces than the tables.
//!
//! The defence has one reply to each position, and stops at a move that gives the win away. So the positions that
//! can come up are few beside those that were solved. A file does not name them: it lists what is known of each in
//! the order in which [`walk`] meets them.

use super::defence::{Spares, toughest_reply};
use crate::key::Key;
use checkers_core::{Game, Move, MoveList, Position, Variant};
use checkers_engine::endings::built_pieces;
use checkers_engine::tables::Verdict;
use std::collections::{HashMap, VecDeque};

/// With more, a man that leaves its post lets the player crown, and a hundred times as many positions can come up.
const MOST_PIECES_WITH_FREE_MEN: u32 = 6;

/// A position after the player's move.
#[derive(Clone, Copy)]
struct Entry {
    /// The defender's.
    verdict: Verdict,
    /// The reply in a lost position, as an index into its moves.
    reply: u8,
}

impl Entry {
    fn reply<V: Variant>(self, position: &Position<V>) -> Option<Move> {
        let Verdict::Loss(_) = self.verdict else { return None };
        MoveList::of(position).get(usize::from(self.reply)).copied()
    }

    /// A byte for the verdict, and one more for a reply.
    fn write(self, file: &mut Vec<u8>) {
        file.push(self.verdict.to_byte());
        file.extend(matches!(self.verdict, Verdict::Loss(_)).then_some(self.reply));
    }

    fn read(file: &mut &[u8]) -> Option<Self> {
        let verdict = Verdict::from_byte(*file.split_off_first()?);
        let reply = if matches!(verdict, Verdict::Loss(_)) { *file.split_off_first()? } else { 0 };
        Some(Self { verdict, reply })
    }
}

/// One ending, until the tables take over.
#[derive(Default)]
pub struct SolvedEnding(HashMap<Key, Entry>);

impl SolvedEnding {
    /// The file for the ending in which the side to move at `start` wins. `verdict` knows all that it can lead to.
    pub fn write<V: Variant>(start: Position<V>, verdict: impl Fn(&Position<V>) -> Verdict) -> Vec<u8> {
        let is_small = start.occupied().count_ones() <= MOST_PIECES_WITH_FREE_MEN;
        let spares = if is_small { Spares::Pieces } else { Spares::Counter };
        let is_lost = |position: &Position<V>| matches!(verdict(position), Verdict::Loss(_));
        let mut file = Vec::new();
        walk(start, |position| {
            let replies = MoveList::of(position);
            let judged = replies.iter().map(|&reply| (reply, verdict(&position.after_unchecked(reply))));
            let reply = toughest_reply(position, judged, is_lost, spares);
            let index = replies.iter().position(|&listed| Some(listed) == reply).unwrap_or(0);
            let entry = Entry { verdict: verdict(position), reply: index as u8 };
            entry.write(&mut file);
            Some(entry)
        });
        file
    }

    /// `None` if the file is not of this ending, or not whole.
    pub fn read<V: Variant>(start: Position<V>, mut file: &[u8]) -> Option<Self> {
        walk(start, |_| Entry::read(&mut file)).filter(|_| file.is_empty())
    }

    /// After the player's move: the defender's verdict with the game's move counter, and the reply if that is a loss.
    pub fn defence<V: Variant>(&self, game: &Game<V>) -> Option<(Verdict, Option<Move>)> {
        let entry = self.0.get(&Key::of(game.position()))?;
        Some((entry.verdict.within(game.quiet_plies()), entry.reply(game.position())))
    }

    /// The player's quickest way to a capture or a man's move that keeps the win, if every move is known.
    pub fn best_move<V: Variant>(&self, position: &Position<V>) -> Option<Move> {
        let mut winning = Vec::new();
        for &played in MoveList::of(position).iter() {
            if let Verdict::Loss(plies) = self.0.get(&Key::of(&position.after_unchecked(played)))?.verdict {
                winning.push(((if position.resets_counter(played) { 0 } else { 1 + plies }, plies), played));
            }
        }
        winning.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, played)| played)
    }
}

/// Meets each position that a move of the player's can lead to, nearest first.
fn walk<V: Variant>(
    start: Position<V>,
    mut entry_of: impl FnMut(&Position<V>) -> Option<Entry>,
) -> Option<SolvedEnding> {
    let (mut entries, mut open) = (HashMap::new(), VecDeque::from([start]));
    while let Some(position) = open.pop_front() {
        for after in MoveList::of(&position).iter().map(|&played| position.after_unchecked(played)) {
            if let std::collections::hash_map::Entry::Vacant(place) = entries.entry(Key::of(&after)) {
                let entry = place.insert(entry_of(&after)?);
                let next = entry.reply(&after).map(|reply| after.after_unchecked(reply));
                open.extend(next.filter(|next| next.occupied().count_ones() > built_pieces(V::NAME)));
            }
        }
    }
    Some(SolvedEnding(entries))
}
