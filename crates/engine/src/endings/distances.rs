//! Works out the distances that the larger tables leave out.
//!
//! Their results say which moves keep a win, and end each line where the move counter is reset. What is left is
//! small enough to search in full, a ply deeper each time.

use super::{Probe, Wdl};
use crate::tables::Verdict;
use crate::tables::material::Material;
use crate::tables::numbering::{Men, Numbering, men_of, white_to_move};
use checkers_core::{MOVE_LIMIT_PLIES, Move, MoveList, Position, Variant};
use std::collections::btree_map::{BTreeMap, Entry};

/// The least and the most that a position's distance can be. Both are 0 before it has been looked at.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Bounds {
    least: u8,
    most: u8,
}

impl Bounds {
    const NEVER: u8 = u8::MAX;
    const OPEN: Self = Self { least: 1, most: Self::NEVER };

    const fn exactly(plies: u8) -> Self {
        Self { least: plies, most: plies }
    }
}

/// What searches have found. The next move of an ending leads to much the same positions.
#[derive(Clone, Default)]
pub struct Distances {
    /// By whether the winner is to move, and all but where the kings stand.
    bounds: BTreeMap<(bool, Material, Men), Vec<Bounds>>,
    positions: usize,
    /// The distinct rules, the material as the winner sees it, and the men of the ending that they belong to.
    ending: Option<(usize, Material, Men)>,
}

impl Distances {
    /// Room for three kings against two, or Turkish three against one, with either side to move: 10 MB.
    const MOST_POSITIONS: usize = 5 << 20;

    pub fn search<'a, V: Variant>(&'a mut self, probe: Probe<'a, V>, root: Position<V>) -> DistanceSearch<'a, V> {
        DistanceSearch { known: self, probe, root, moves: MoveList::default() }
    }

    /// Another ending needs the room.
    fn keep_for<V: Variant>(&mut self, rules: usize, root: &Position<V>, wins: bool) {
        let material = if wins { Material::of(root) } else { Material::of(root).swapped() };
        let ending = Some((rules, material, men_of(root)));
        if self.ending != ending {
            *self = Self { ending, ..Self::default() };
        }
    }

    /// `None` once there is no more room.
    fn of<V: Variant>(&mut self, position: &Position<V>, wins: bool) -> Option<&mut Bounds> {
        let (material, seen) = (Material::of(position), white_to_move(position));
        let numbering = Numbering::<V>::of(material);
        let same_men = match self.bounds.entry((wins, material, men_of(&seen))) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let positions = self.positions + numbering.with_same_men();
                self.positions = Some(positions).filter(|&positions| positions <= Self::MOST_POSITIONS)?;
                place.insert(vec![Bounds::default(); numbering.with_same_men()])
            }
        };
        Some(&mut same_men[numbering.among_same_men(&seen)])
    }
}

/// Its answers hold with the move counter at 0. They are `None` where a table is missing, or the ending is too large.
pub struct DistanceSearch<'a, V> {
    known: &'a mut Distances,
    probe: Probe<'a, V>,
    root: Position<V>,
    moves: MoveList,
}

impl<V: Variant> DistanceSearch<'_, V> {
    pub fn verdict(&mut self) -> Option<Verdict> {
        let root = self.root;
        let (wins, verdict): (_, fn(u8) -> Verdict) = match self.probe.result(&root)? {
            Wdl::Draw => return Some(Verdict::Draw),
            Wdl::Win => (true, Verdict::Win),
            Wdl::Loss => (false, Verdict::Loss),
        };
        self.known.keep_for(self.probe.rules, &root, wins);
        for plies in 0..=MOVE_LIMIT_PLIES as u8 {
            if self.ends_within(&root, wins, plies)? {
                return Some(verdict(plies));
            }
        }
        None
    }

    /// Also `None` for a position that is not won.
    pub fn quickest_win(&mut self) -> Option<Move> {
        let (Verdict::Win(plies), root) = (self.verdict()?, self.root) else { return None };
        // The search has just proved one of them that quick.
        let is_quickest = |&played: &Move| self.bounds_after(&root, played, true).is_some_and(|it| it.most < plies);
        MoveList::of(&root).iter().copied().find(is_quickest)
    }

    /// Whether the winner, who is to move if `wins`, can force the end or a reset of the counter in so many plies.
    fn ends_within(&mut self, position: &Position<V>, wins: bool, plies: u8) -> Option<bool> {
        let bounds = self.bounds(position, wins)?;
        if !(bounds.least..bounds.most).contains(&plies) {
            return Some(plies >= bounds.most);
        }
        let start = self.moves.len();
        self.moves.push_steps(position);
        let ends = self.try_steps(position, start, wins, plies);
        self.moves.truncate(start);
        // Kings can come back to this position, so the search may have learnt more of it meanwhile.
        let known = self.known.of(position, wins)?;
        match ends? {
            true => known.most = known.most.min(plies),
            false => known.least = known.least.max(plies + 1),
        }
        ends
    }

    /// The winner needs one step that is quick enough, and the loser one that is not.
    fn try_steps(&mut self, position: &Position<V>, start: usize, wins: bool, plies: u8) -> Option<bool> {
        // The loser's step that has held out longest so far is the likeliest to go on doing so.
        let mut toughest = (0, start);
        for index in start..self.moves.len() {
            let bounds = self.bounds_after(position, self.moves[index], wins)?;
            let is_enough = if wins { bounds.most < plies } else { bounds.least >= plies };
            if is_enough {
                return Some(wins);
            }
            if !wins && bounds.most >= plies {
                toughest = toughest.max((bounds.least, index));
            }
        }
        self.moves.swap(start, toughest.1);
        for index in start..self.moves.len() {
            let step = self.moves[index];
            if !position.resets_counter(step)
                && self.ends_within(&position.after_unchecked(step), !wins, plies - 1)? == wins
            {
                return Some(wins);
            }
        }
        Some(!wins)
    }

    fn bounds_after(&mut self, position: &Position<V>, played: Move, wins: bool) -> Option<Bounds> {
        let after = position.after_unchecked(played);
        if !position.resets_counter(played) {
            return self.bounds(&after, !wins);
        }
        let keeps_result = !wins || self.probe.result(&after)? == Wdl::Loss;
        Some(Bounds::exactly(if keeps_result { 0 } else { Bounds::NEVER }))
    }

    /// The loser's moves all lose, but the winner's must be looked up.
    fn bounds(&mut self, position: &Position<V>, wins: bool) -> Option<Bounds> {
        let known = self.known.of(position, wins)?;
        if *known == Bounds::default() {
            *known = match wins || self.probe.result(position)? == Wdl::Loss {
                false => Bounds::exactly(Bounds::NEVER),
                true if position.can_capture() => Bounds::exactly(1),
                true if V::can_step(position) => Bounds::OPEN,
                true => Bounds::exactly(0),
            };
        }
        Some(*known)
    }
}
