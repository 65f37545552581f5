//! Endgame tables: the exact result of every position with few pieces, under the 40-move rule.

mod generate;
mod index;
mod verdict;

pub use verdict::Verdict;

use crate::data::Header;
use crate::{DataError, Line};
use checkers_core::{Game, Move, MoveList, Position, Reason, Variant, VariantName};
use index::Index;

/// No variant's tables hold more.
pub(crate) const MOST_PIECES: u32 = 4;

/// How many pieces the shipped tables hold.
pub const fn shipped_pieces(variant: VariantName) -> u32 {
    match variant {
        VariantName::English => 4,
        VariantName::Turkish => 3,
    }
}

pub struct Tables<V> {
    index: Index<V>,
    /// One byte for each index. Positions with a capture pending are worked out when asked for, not stored.
    verdicts: Vec<u8>,
}

impl<V: Variant> Tables<V> {
    const HEADER: Header = Header { variant: V::NAME, kind: "tables" };

    pub fn to_bytes(&self) -> Vec<u8> {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&self.verdicts, 7);
        [Self::HEADER.to_bytes(), vec![self.index.pieces as u8], packed].concat()
    }

    pub fn from_bytes(file: &[u8]) -> Result<Self, DataError> {
        let (&pieces, packed) = Self::HEADER.strip(file)?.split_first().ok_or(Self::HEADER.damaged())?;
        if u32::from(pieces) > shipped_pieces(V::NAME) {
            return Err(Self::HEADER.damaged());
        }
        let index = Index::new(pieces.into());
        let mut verdicts = vec![0; index.len];
        match miniz_oxide::inflate::decompress_slice_iter_to_slice(&mut verdicts, [packed].into_iter(), true, false) {
            Ok(length) if length == index.len => Ok(Self { index, verdicts }),
            _ => Err(Self::HEADER.damaged()),
        }
    }

    /// The result with the move counter at 0, or `None` with too many pieces.
    pub fn probe(&self, position: &Position<V>) -> Option<Verdict> {
        (position.occupied().count_ones() <= self.index.pieces).then(|| self.look_up(position))
    }

    fn look_up(&self, position: &Position<V>) -> Verdict {
        if position.ours() == 0 {
            Verdict::Loss(0)
        } else if position.theirs() == 0 {
            Verdict::Win(0)
        } else if position.can_capture() {
            MoveList::of(position)
                .iter()
                .map(|&played| self.judge_move(position, played))
                .fold(Verdict::Loss(0), Ord::max)
        } else {
            Verdict::from_byte(self.verdicts[self.index.of(position)])
        }
    }

    fn judge_move(&self, position: &Position<V>, played: Move) -> Verdict {
        self.look_up(&position.after(played)).before_move(position.resets_counter(played))
    }

    /// Each of the moves with its exact score and the best play after it, best first.
    pub(crate) fn lines(&self, game: &Game<V>, moves: &[Move]) -> Option<Vec<Line>> {
        const LINE_PLIES: usize = 16;
        self.probe(game.position())?;
        let mut game = game.clone();
        let plies = game.routes().len();
        let line = |&first: &Move| {
            let mut verdict = self.judge_move(game.position(), first).within(game.quiet_plies());
            game.play_move(first);
            if game.outcome().is_some_and(|outcome| outcome.reason == Reason::Repetition) {
                verdict = Verdict::Draw;
            }
            while game.outcome().is_none() && game.routes().len() < plies + LINE_PLIES {
                let position = *game.position();
                let best = MoveList::of(&position).iter().copied().max_by_key(|&next| self.judge_move(&position, next));
                game.play_move(best.expect("a game that goes on has a move"));
            }
            let moves = game.routes()[plies..].iter().map(|route| route.effect()).collect();
            game.rewind(plies);
            Line { moves, score: verdict.score(0) }
        };
        let mut lines: Vec<Line> = moves.iter().map(line).collect();
        lines.sort_by_key(|line| -line.score);
        Some(lines)
    }
}
