//! Remembers what earlier searches of a position found.

use super::depth::Depth;
use crate::Score;
use crate::score::DECIDED;
use checkers_core::{Move, Position, Variant};

/// Mixes a position into 64 bits.
#[inline(always)]
pub fn key<V: Variant>(position: &Position<V>) -> u64 {
    let kings =
        (position.kings() ^ position.kings() >> 29).wrapping_add(position.turn() as u64 * 0x2545_f491_4f6c_dd1d);
    mix(mix(mix(position.ours()) ^ position.theirs()).wrapping_add(kings))
}

#[inline(always)]
pub fn mix(bits: u64) -> u64 {
    let product = (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

/// Tells a move from the others of its position, nearly always, and is never 0.
#[inline(always)]
pub fn tag(played: Move) -> u16 {
    let captures = played.captured.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 61;
    0x8000 | (captures as u16) << 12 | (played.from.index() << 6 | played.to.index()) as u16
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    /// The bits that choose the bucket in a table larger than the smallest.
    high_bits: u16,
    score: i16,
    evaluation: i16,
    best: u16,
    depth: u8,
    bound: Bound,
    age: u8,
}

/// What is known of a position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: Depth,
    /// The table of evaluations is small, and may have lost it by the next visit.
    pub evaluation: Score,
    /// The [`tag`] of the best move, or 0.
    pub best: u16,
}

impl Entry {
    /// Whether the score answers a search with this window.
    #[inline(always)]
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Unknown => false,
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
            Bound::Exact => true,
        }
    }
}

/// Two slots, which share a cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Slot; 2]);

#[derive(Clone, Default)]
pub struct Transpositions {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Transpositions {
    const FEWEST_BUCKETS: usize = 1 << 8;
    /// 16 MB, for a search of a few seconds.
    const USUAL_BUCKETS: usize = 1 << 19;
    /// 64 MB, for one of more than [`Self::LONG_SEARCH_NODES`].
    const MOST_BUCKETS: usize = 1 << 21;
    const LONG_SEARCH_NODES: u64 = 16_000_000;

    /// Makes room for a search of about so many nodes. A small table is quick to clear and stays in the cache.
    pub fn prepare(&mut self, nodes: u64) {
        let room = if nodes > Self::LONG_SEARCH_NODES { Self::MOST_BUCKETS } else { Self::USUAL_BUCKETS };
        let wanted = ((nodes / 4).min(room as u64) as usize).max(Self::FEWEST_BUCKETS).next_power_of_two();
        if wanted > self.buckets.len() {
            // Taking the whole at once keeps memory flat: WebAssembly never gives any back.
            self.buckets.reserve_exact(room - self.buckets.len());
            self.grow(wanted);
        }
        self.age = self.age.wrapping_add(1);
    }

    /// Each slot stays, or moves to the new bucket that more bits of its key choose.
    fn grow(&mut self, len: usize) {
        let before = self.buckets.len();
        self.buckets.resize(len, Bucket::default());
        for index in 0..before {
            for (way, slot) in std::mem::take(&mut self.buckets[index]).0.into_iter().enumerate() {
                let place = usize::from(slot.high_bits) * Self::FEWEST_BUCKETS + index % Self::FEWEST_BUCKETS;
                if slot.bound != Bound::Unknown {
                    self.buckets[place & (len - 1)].0[way] = slot;
                }
            }
        }
    }

    pub fn forget(&mut self) {
        self.buckets.clear();
        self.age = 0;
    }

    #[inline(always)]
    fn bucket_of(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn find(&self, key: u64, ply: usize) -> Option<Entry> {
        let bucket = &self.buckets[self.bucket_of(key)].0;
        let slot = bucket.iter().find(|slot| slot.check == key as u32 && slot.bound != Bound::Unknown)?;
        Some(Entry {
            score: shift_win(slot.score.into(), -(ply as Score)),
            bound: slot.bound,
            depth: Depth::new(slot.depth.into()),
            evaluation: slot.evaluation.into(),
            best: slot.best,
        })
    }

    #[inline(always)]
    pub fn store(&mut self, key: u64, ply: usize, entry: Entry) {
        let (index, age, check) = (self.bucket_of(key), self.age, key as u32);
        let [first, second] = &mut self.buckets[index].0;
        let worth = |slot: &Slot| match slot.check == check {
            true => i32::MIN,
            false => i32::from(slot.depth) - 4 * i32::from(age.wrapping_sub(slot.age)),
        };
        let slot = if worth(first) <= worth(second) { first } else { second };
        let same = slot.check == check;
        if same && entry.bound != Bound::Exact && entry.depth.plies() + 3 < slot.depth.into() && slot.age == age {
            return;
        }
        *slot = Slot {
            check,
            high_bits: ((key >> 32) as usize / Self::FEWEST_BUCKETS) as u16,
            score: shift_win(entry.score, ply as Score) as i16,
            evaluation: entry.evaluation as i16,
            best: if entry.best == 0 && same { slot.best } else { entry.best },
            depth: entry.depth.plies() as u8,
            bound: entry.bound,
            age,
        };
    }
}

/// A win is stored by its distance from the position, and used by its distance from the root.
#[inline(always)]
fn shift_win(score: Score, plies: Score) -> Score {
    if score.abs() > DECIDED { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_that_grows_keeps_all_that_it_held() {
        let mut table = Transpositions::default();
        table.prepare(1_000);
        for score in 1..2_000 {
            table.store(
                mix(score as u64),
                0,
                Entry { score, bound: Bound::Exact, depth: Depth::new(3), evaluation: 0, best: 0 },
            );
        }
        let held = |table: &Transpositions| -> Vec<Score> {
            (1..2_000).filter_map(|number| Some(table.find(mix(number), 0)?.score)).collect()
        };
        let before = held(&table);
        assert!(before.len() > 400);
        for nodes in [5_000, 1_000_000, u64::MAX] {
            table.prepare(nodes);
            assert_eq!(held(&table), before);
        }
        assert_eq!(table.buckets.len(), Transpositions::MOST_BUCKETS);
    }
}
