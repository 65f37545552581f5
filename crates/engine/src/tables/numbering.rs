//! Numbers the positions of a slice. Black to move shares its number with the position turned round.
//!
//! From its highest digit down, a number gives the mover's men, the other's men, the mover's kings and the other's
//! kings. Each digit is a choice of squares, numbered by a sum of binomial coefficients. Men are placed without
//! regard to each other, so some numbers stand for no position.

use super::material::{MOST_PIECES, Material};
use checkers_core::bitboard::{Bitboard, squares};
use checkers_core::{Color, Position, Variant};
use std::marker::PhantomData;

/// Where White's men and Black's stand.
pub type Men = [Bitboard; 2];

#[derive(Clone, Copy)]
pub struct Numbering<V> {
    material: Material,
    /// How many values each digit has.
    bases: [usize; 4],
    variant: PhantomData<V>,
}

#[inline(always)]
pub fn white_to_move<V: Variant>(position: &Position<V>) -> Position<V> {
    if position.turn() == Color::White { *position } else { position.colors_swapped() }
}

impl<V: Variant> Numbering<V> {
    const MEN_SQUARES: Men = [V::PLAYABLE & !Color::White.crowning_row(), V::PLAYABLE & !Color::Black.crowning_row()];

    #[inline(always)]
    pub fn of(material: Material) -> Self {
        let Material { men, kings } = material;
        let (for_men, for_kings) = (Self::MEN_SQUARES[0].count_ones(), V::PLAYABLE.count_ones() - men[0] - men[1]);
        let bases = [
            choose(for_men, men[0]),
            choose(for_men, men[1]),
            choose(for_kings, kings[0]),
            choose(for_kings - kings[0], kings[1]),
        ];
        Self { material, bases, variant: PhantomData }
    }

    pub fn len(&self) -> usize {
        self.bases.iter().product()
    }

    /// White must be to move.
    #[inline(always)]
    pub fn number(&self, position: &Position<V>) -> usize {
        self.first_with(men_of(position)) + self.among_same_men(position)
    }

    /// The positions with these men have the numbers from here on.
    #[inline(always)]
    pub fn first_with(&self, men: Men) -> usize {
        let [ours, theirs] = [0, 1].map(|side| rank(men[side], Self::MEN_SQUARES[side]));
        (ours * self.bases[1] + theirs) * self.with_same_men()
    }

    /// How many positions have their men on the same squares.
    #[inline(always)]
    pub fn with_same_men(&self) -> usize {
        self.bases[2] * self.bases[3]
    }

    #[inline(always)]
    pub fn among_same_men(&self, position: &Position<V>) -> usize {
        let (ours, theirs) = (position.ours() & position.kings(), position.theirs() & position.kings());
        let free = V::PLAYABLE & position.empty() | position.kings();
        rank(ours, free) * self.bases[3] + rank(theirs, free & !ours)
    }

    /// Every way that the men can stand, in the order of the numbers.
    pub fn placements(&self) -> Vec<Men> {
        let mut placements = Vec::new();
        visit_subsets(Self::MEN_SQUARES[0], self.material.men[0], 0, &mut |ours| {
            let free = Self::MEN_SQUARES[1] & !ours;
            visit_subsets(free, self.material.men[1], 0, &mut |theirs| placements.push([ours, theirs]));
        });
        placements
    }

    /// Visits the positions with these men, and their numbers.
    #[inline(always)]
    pub fn visit_with(&self, men: Men, mut visit: impl FnMut(usize, Position<V>)) {
        let (free, mut number) = (V::PLAYABLE & !(men[0] | men[1]), self.first_with(men));
        visit_subsets(free, self.material.kings[0], 0, &mut |ours| {
            visit_subsets(free & !ours, self.material.kings[1], 0, &mut |theirs| {
                visit(number, Position::from_bitboards(men[0] | ours, men[1] | theirs, ours | theirs, Color::White));
                number += 1;
            });
        });
    }

    pub fn visit(&self, mut visit: impl FnMut(usize, Position<V>)) {
        self.placements().into_iter().for_each(|men| self.visit_with(men, &mut visit));
    }
}

#[inline(always)]
pub fn men_of<V: Variant>(position: &Position<V>) -> Men {
    Color::ALL.map(|color| position.side(color) & !position.kings())
}

#[inline(always)]
fn choose(from: u32, taken: u32) -> usize {
    static BINOMIALS: [[u32; 65]; MOST_PIECES as usize] = {
        let mut table = [[1; 65]; MOST_PIECES as usize];
        let mut cell = 65;
        while cell < 65 * table.len() {
            let (taken, from) = (cell / 65, cell % 65);
            table[taken][from] = if from == 0 { 0 } else { table[taken][from - 1] + table[taken - 1][from - 1] };
            cell += 1;
        }
        table
    };
    BINOMIALS[taken as usize][from as usize] as usize
}

/// The place of `set` among the subsets of its size, in the order of [`visit_subsets`].
#[inline(always)]
fn rank(set: Bitboard, among: Bitboard) -> usize {
    squares(set).zip(1..).map(|(square, taken)| choose((among & (square.bit() - 1)).count_ones(), taken)).sum()
}

fn visit_subsets(among: Bitboard, size: u32, chosen: Bitboard, visit: &mut impl FnMut(Bitboard)) {
    if size == 0 {
        return visit(chosen);
    }
    for highest in squares(among).map(|square| square.bit()) {
        match size {
            1 => visit(chosen | highest),
            _ => visit_subsets(among & (highest - 1), size - 1, chosen | highest, visit),
        }
    }
}
