//! The larger endgame tables. They know who wins but not how soon, and come as one file for each material.
//! A position whose file is missing is simply unknown.

mod build;
mod distances;
mod probe;
mod runs;
mod slice;

pub use build::{Built, build};
pub(crate) use distances::{DistanceSearch, Distances};
pub(crate) use probe::Probe;

use crate::DataError;
use crate::profile::Profile;
use crate::tables::material::Material;
use crate::tables::numbering::{Numbering, white_to_move};
use crate::tables::{Verdict, shipped_pieces};
use checkers_core::{Position, Variant, VariantName};
use slice::Slice;
use std::marker::PhantomData;
use std::ops::Neg;
use std::sync::Arc;

/// How many pieces the endings of an ordinary build hold.
pub const fn built_pieces(variant: VariantName) -> u32 {
    shipped_pieces(variant) + 1
}

/// How many pieces the largest endings hold, which take a build of their own.
pub const fn largest_pieces(variant: VariantName) -> u32 {
    Profile::of(variant).largest_ending_pieces
}

/// Win, draw or loss, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wdl {
    /// It loses against the best play.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// It can force a win.
    Win,
}

impl From<Verdict> for Wdl {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Loss(_) => Self::Loss,
            Verdict::Draw => Self::Draw,
            Verdict::Win(_) => Self::Win,
        }
    }
}

/// The result for the other side.
impl Neg for Wdl {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// What the tables, small or large, know of a game's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// For the side to move.
    pub result: Wdl,
    /// The result holds with the move counter at 0. The game's counter is further on, so it may be a draw.
    pub ignores_counter: bool,
}

/// The slices that have been loaded. Clones share them.
#[derive(Clone)]
pub struct Endings<V> {
    /// By [`Material::slot`].
    slices: Vec<Option<Arc<Slice>>>,
    most_pieces: u32,
    variant: PhantomData<V>,
}

impl<V> Default for Endings<V> {
    fn default() -> Self {
        Self { slices: vec![None; Material::SLOTS], most_pieces: 0, variant: PhantomData }
    }
}

impl<V: Variant> Endings<V> {
    /// A search rarely sees further than so many captures.
    const CAPTURES_IN_SIGHT: u32 = 4;
    /// The optional slices are megabytes each, so they wait until they are nearer.
    const CAPTURES_TO_LARGEST: u32 = 2;
    /// Slices that are further off than this wait, unless the position is in the tables of an ordinary build.
    const CROWNINGS_IN_SIGHT: u32 = 2;

    /// Takes in a file. On an error nothing changes.
    pub fn add(&mut self, file: &[u8]) -> Result<(), DataError> {
        for slice in slice::read_file::<V>(file)? {
            self.most_pieces = self.most_pieces.max(slice.material.pieces());
            let slot = slice.material.slot();
            self.slices[slot] = Some(Arc::new(slice));
        }
        Ok(())
    }

    /// The names of all files of up to `pieces` pieces.
    pub fn files(pieces: u32) -> Vec<String> {
        Self::materials(pieces).map(slice::file_name::<V>).collect()
    }

    /// The files of up to `pieces` pieces that a position, or a search from it, can use and that are not loaded yet.
    /// The nearest come first.
    pub fn files_for(&self, position: &Position<V>, pieces: u32) -> Vec<String> {
        let now = Material::of(position);
        let distance = |later: Material| {
            let (captures, crownings) = (now.pieces().checked_sub(later.pieces())?, now.crownings_to(later)?);
            let is_built = later.pieces() <= built_pieces(V::NAME);
            let in_sight = if is_built { Self::CAPTURES_IN_SIGHT } else { Self::CAPTURES_TO_LARGEST };
            let is_near = captures <= in_sight && crownings <= Self::CROWNINGS_IN_SIGHT;
            let is_small = is_built && now.pieces() <= pieces;
            (is_near || is_small).then_some((captures + crownings, later))
        };
        let missing = Self::materials(pieces).filter(|material| self.slices[material.slot()].is_none());
        let mut wanted: Vec<_> = missing.filter_map(distance).collect();
        wanted.sort();
        wanted.into_iter().map(|(_, material)| slice::file_name::<V>(material)).collect()
    }

    fn materials(pieces: u32) -> impl Iterator<Item = Material> {
        Material::pairs_up_to(pieces.min(largest_pieces(V::NAME)))
            .filter(|material| material.pieces() > shipped_pieces(V::NAME))
    }

    /// For a position in which both sides have pieces and no capture is pending.
    #[inline]
    fn stored(&self, position: &Position<V>, rules: usize) -> Option<Wdl> {
        if position.occupied().count_ones() > self.most_pieces {
            return None;
        }
        let material = Material::of(position);
        let slice = self.slices[material.slot()].as_ref()?;
        Some(slice.get(Numbering::of(material).number(&white_to_move(position)), rules))
    }
}
