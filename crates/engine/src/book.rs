//! The opening book: positions that were searched at leisure, with the scores of their best moves.
//!
//! A move that leads to another position of the book has that position's value, so values come from far deeper than
//! any one search. A position and its like with the colours swapped are one, so either colour may start.

use crate::data::{Header, pack, unpack};
use crate::tables::numbering::white_to_move;
use crate::{DataError, Line, Score, bundled_book};
use checkers_core::{Color, Game, Move, MoveList, Position, Variant};
use std::collections::{HashMap, HashSet};

/// The book cannot tell moves within this much of the best from it.
pub(crate) const EQUAL: Score = 2;
/// Where variety matters more, moves within this much will do. Given away at every move, it undoes what a book gains.
pub(crate) const NEARLY_EQUAL: Score = 6;
/// A move whose line leaves the book sooner is no better, on average, than that of a short search.
const TRUSTED_PLIES: usize = 5;
/// The book need not tell a win from a greater one, and a score fits in a byte.
const LARGEST_SCORE: Score = 126;
/// In a file, the byte of a move that is not in the book.
const NO_SCORE: i8 = i8::MIN;

/// A move of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookMove {
    /// The move.
    pub played: Move,
    /// For the side that plays it.
    pub value: Score,
}

/// The positions that play from the usual start leads to.
#[derive(Clone)]
pub struct Book<V> {
    /// With White to move.
    positions: HashMap<Position<V>, Node>,
}

#[derive(Clone)]
struct Node {
    /// What the search gave each legal move, in the order of [`MoveList::of`].
    scores: Box<[i8]>,
    /// That of the best move, as of the last [`Book::back_up`].
    value: Score,
}

impl<V> Default for Book<V> {
    fn default() -> Self {
        Self { positions: HashMap::new() }
    }
}

impl<V: Variant> Book<V> {
    const HEADER: Header = Header { variant: V::NAME, kind: "book", version: 1 };

    /// The book that ships with the engine.
    pub fn bundled() -> Self {
        Self::from_bytes(bundled_book(V::NAME)).expect("the bundled book is whole")
    }

    /// How many positions it has moves for.
    pub fn positions(&self) -> usize {
        self.positions.len()
    }

    /// Best first, and none for a position that is not in the book.
    pub fn moves(&self, position: &Position<V>) -> Vec<BookMove> {
        let seen = white_to_move(position);
        let mut moves = Vec::new();
        for (played, score) in self.scored_moves(&seen) {
            let next = self.positions.get(&white_to_move(&seen.after_unchecked(played)));
            let value = next.map_or(score, |next| -next.value);
            moves.push(BookMove { played: as_seen_by(position.turn(), played), value });
        }
        moves.sort_by_key(|entry| -entry.value);
        moves
    }

    /// One of the [`Self::sound_lines`].
    pub(crate) fn choose(&self, game: &Game<V>, margin: Score, random: &mut fastrand::Rng) -> Option<Line> {
        let mut lines = self.sound_lines(game, margin);
        (!lines.is_empty()).then(|| lines.swap_remove(random.u64(..lines.len() as u64) as usize))
    }

    /// The moves within `margin` of the best, each with the best play after it. Near the edge of the book a search
    /// knows more, so it gives none there.
    pub(crate) fn sound_lines(&self, game: &Game<V>, margin: Score) -> Vec<Line> {
        let position = game.position();
        let mut lines: Vec<Line> = self.moves(position).into_iter().map(|entry| self.line(position, entry)).collect();
        let is_deep = |line: &Line| line.moves.len() >= TRUSTED_PLIES;
        let Some(best) = lines.first().filter(|best| is_deep(best)) else { return Vec::new() };
        // The book knows nothing of the game so far, and Turkish men can step to and fro.
        let is_new = |played| !game.recent_positions().contains(&position.after_unchecked(played));
        let least = best.score - margin;
        lines.retain(|line| line.score >= least && is_deep(line) && is_new(line.moves[0]));
        lines
    }

    /// A move, and the book's best play after it.
    fn line(&self, position: &Position<V>, first: BookMove) -> Line {
        const LINE_PLIES: usize = 16;
        let (mut moves, mut position) = (vec![first.played], position.after_unchecked(first.played));
        while let Some(next) = self.moves(&position).first().filter(|_| moves.len() < LINE_PLIES) {
            moves.push(next.played);
            position = position.after_unchecked(next.played);
        }
        Line { moves, score: first.value }
    }

    /// Adds a position, with the lines that a search gave for its best moves. It is kept only if a move of the book
    /// leads to it. Earlier positions get their new values at the next [`Self::back_up`].
    pub fn insert(&mut self, position: &Position<V>, lines: &[Line]) {
        let score_of = |&played: &Move| {
            let line = lines.iter().find(|line| line.moves[0] == as_seen_by(position.turn(), played));
            line.map_or(NO_SCORE, |line| line.score.clamp(-LARGEST_SCORE, LARGEST_SCORE) as i8)
        };
        let seen = white_to_move(position);
        self.positions.insert(seen, Node::new(MoveList::of(&seen).iter().map(score_of).collect()));
    }

    /// Gives each position the value of its best move, from the ends of the lines back to the start.
    pub fn back_up(&mut self) {
        let mut finished = Vec::new();
        self.walk(|_| (), |position| finished.push(position));
        for position in finished {
            let value = self.moves(&position).first().map(|best| best.value);
            self.positions.entry(position).and_modify(|node| node.value = value.unwrap_or(node.value));
        }
    }

    /// The header and a zlib stream. That has the positions depth first from the start, each where it first occurs:
    /// a byte that says whether it is in the book, and then a score for each legal move.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let write = |node: Option<&Node>| {
            bytes.push(node.is_some().into());
            bytes.extend(node.iter().flat_map(|node| node.scores.iter().map(|&score| score as u8)));
        };
        self.walk(write, |_| ());
        [Self::HEADER.to_bytes(), pack(&bytes)].concat()
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(file: &[u8]) -> Result<Self, DataError> {
        Self::read_body(Self::HEADER.strip(file)?).ok_or(Self::HEADER.damaged())
    }

    fn read_body(body: &[u8]) -> Option<Self> {
        let bytes = unpack(body, 64 << 20)?;
        let (mut book, mut rest, mut ahead) = (Self::default(), bytes.as_slice(), vec![Position::start(Color::White)]);
        while let Some(position) = ahead.pop() {
            if !book.positions.contains_key(&position) && *rest.split_off_first()? != 0 {
                let scores = rest.split_off(..MoveList::of(&position).len())?;
                book.positions.insert(position, Node::new(scores.iter().map(|&byte| byte as i8).collect()));
                ahead.extend(book.successors(&position));
            }
        }
        book.back_up();
        Some(book)
    }

    /// Goes depth first from the start. `enter` meets each position of the book once, and those just beyond it;
    /// `leave` follows once all after a position of the book has been met.
    fn walk(&self, mut enter: impl FnMut(Option<&Node>), mut leave: impl FnMut(Position<V>)) {
        let mut entered = HashSet::new();
        let mut ahead = vec![(Position::start(Color::White), false)];
        while let Some((position, is_done)) = ahead.pop() {
            if is_done {
                leave(position);
            } else if !entered.contains(&position) {
                let node = self.positions.get(&position);
                enter(node);
                if node.is_some() {
                    entered.insert(position);
                    ahead.push((position, true));
                    ahead.extend(self.successors(&position).map(|next| (next, false)));
                }
            }
        }
    }

    fn successors(&self, seen: &Position<V>) -> impl Iterator<Item = Position<V>> {
        self.scored_moves(seen).into_iter().map(|(played, _)| white_to_move(&seen.after_unchecked(played)))
    }

    fn scored_moves(&self, seen: &Position<V>) -> Vec<(Move, Score)> {
        let Some(node) = self.positions.get(seen) else { return Vec::new() };
        let moves = MoveList::of(seen);
        let scored = moves.iter().zip(&node.scores).filter(|&(_, &score)| score != NO_SCORE);
        scored.map(|(&played, &score)| (played, score.into())).collect()
    }
}

impl Node {
    fn new(scores: Box<[i8]>) -> Self {
        Self { value: scores.iter().max().map_or(-LARGEST_SCORE, |&best| best.into()), scores }
    }
}

/// A move of White's as Black would play it on the board turned round, or the other way about.
fn as_seen_by(mover: Color, played: Move) -> Move {
    match mover {
        Color::White => played,
        Color::Black => {
            Move { from: played.from.rotated(), to: played.to.rotated(), captured: played.captured.reverse_bits() }
        }
    }
}
