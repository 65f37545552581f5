//! Judging a position without looking ahead.

pub(crate) mod finishing;
pub(crate) mod handmade;
mod network;
mod patterns;
mod weights;
mod windows;

pub use network::Network;
pub use patterns::{LARGEST_PATTERN_NUMBER, PATTERN_STEP, PATTERN_WIDTH};
pub use weights::{HEAD_SCALE, HEAD_WIDTH, HEADS, INPUT_SCALE, OUTPUT_SCALE, WIDTH_STEP, Weights};
pub(crate) use windows::{Shape, Windows};

use crate::Score;
use crate::profile::Profile;
use checkers_core::bitboard::{Bitboard, squares};
use checkers_core::{Color, Position, Square, Variant};
use std::marker::PhantomData;

/// A position as the side to move sees it: its men, its kings, the other's men and the other's kings,
/// with the board turned so that its men go up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<V> {
    /// In the order above.
    pub sets: [Bitboard; 4],
    variant: PhantomData<V>,
}

impl<V: Variant> View<V> {
    const SQUARES: usize = V::PLAYABLE.count_ones() as usize;
    /// The network has one input for each kind of piece on each square.
    pub const INPUTS: usize = 4 * Self::SQUARES;
    /// The heads of a network with patterns: [`HEADS`], and in some games three more, by which sides have kings.
    pub const HEADS_WITH_PATTERNS: usize = if Profile::of(V::NAME).has_king_heads { HEADS + 3 } else { HEADS };

    /// How the side to move sees a position.
    #[inline(always)]
    pub fn of(position: &Position<V>) -> Self {
        let seen = if position.turn() == Color::White { *position } else { position.colors_swapped() };
        Self::from_sets(piece_sets(&seen))
    }

    /// A view whose sets are turned already, as in a training sample.
    pub fn from_sets(sets: [Bitboard; 4]) -> Self {
        Self { sets, variant: PhantomData }
    }

    /// With left and right exchanged, in a game to which that makes no difference.
    #[inline(always)]
    pub fn mirrored(&self) -> Option<Self> {
        let mirror = |set: Bitboard| set.reverse_bits().swap_bytes();
        Windows::of::<V>().are_symmetric().then(|| Self::from_sets(self.sets.map(mirror)))
    }

    #[inline(always)]
    fn input(set: usize, square: Square) -> usize {
        set * Self::SQUARES + V::square_order(square)
    }

    /// The inputs that are on.
    pub fn inputs(&self) -> impl Iterator<Item = usize> {
        (0..4).flat_map(|set| squares(self.sets[set]).map(move |square| Self::input(set, square)))
    }

    /// Which of the network's heads judges this position: each has its own stage of the game.
    #[inline(always)]
    pub fn head(&self) -> usize {
        head_for::<V>(&self.sets, false)
    }

    /// The same in a network with patterns.
    #[inline(always)]
    pub fn head_with_patterns(&self) -> usize {
        head_for::<V>(&self.sets, true)
    }

    /// The network learns what a position is worth beyond this.
    #[inline(always)]
    pub fn material(&self) -> Score {
        material::<V>(&self.sets)
    }
}

#[inline(always)]
fn piece_sets<V: Variant>(position: &Position<V>) -> [Bitboard; 4] {
    let (ours, theirs, kings) = (position.ours(), position.theirs(), position.kings());
    [ours & !kings, ours & kings, theirs & !kings, theirs & kings]
}

#[inline(always)]
fn head_for<V: Variant>(sets: &[Bitboard; 4], has_patterns: bool) -> usize {
    let sides_with_kings = usize::from(sets[1] != 0) + 2 * usize::from(sets[3] != 0);
    if Profile::of(V::NAME).has_king_heads && has_patterns && sides_with_kings > 0 {
        return HEADS - 1 + sides_with_kings;
    }
    let pieces = (sets[0] | sets[1] | sets[2] | sets[3]).count_ones() as usize;
    (pieces.saturating_sub(3) * HEADS / (2 * V::PIECES_PER_SIDE as usize - 2)).min(HEADS - 1)
}

#[inline(always)]
fn material<V: Variant>(sets: &[Bitboard; 4]) -> Score {
    let king = Profile::of(V::NAME).king;
    let lead = |ours: Bitboard, theirs: Bitboard| ours.count_ones() as Score - theirs.count_ones() as Score;
    100 * lead(sets[0], sets[2]) + king * lead(sets[1], sets[3])
}

/// How far the side to move is ahead in pieces alone.
#[inline(always)]
pub(crate) fn material_lead<V: Variant>(position: &Position<V>) -> Score {
    material::<V>(&piece_sets(position))
}

/// The evaluation that an engine has: the handmade one until weights are loaded.
#[derive(Clone)]
pub(crate) enum Evaluation<V> {
    Handmade,
    Network(Box<Network<V>>),
}

impl<V: Variant> Evaluation<V> {
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position<V>) -> Score {
        let evaluation = match self {
            Self::Handmade => handmade::evaluate(position),
            Self::Network(network) => network.evaluate(position),
        };
        finishing::adjust(position, evaluation)
    }
}
