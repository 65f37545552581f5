//! Collections of games, searched by their tags, openings and positions.
//!
//! Each game keeps the hash of every position of its main line, and a search reads them all. For 25,000 games
//! that is 10 MB in order, so there is no tree to keep in step with edits.

mod explorer;
mod fold;
mod query;

pub use explorer::Continuation;
pub use query::{Filter, Found};

use crate::key::Key;
use crate::openings;
use checkers_core::pdn::{self, Entry, File, GameResult, Record, Tags};
use checkers_core::{Color, Position, Variant, VariantName, with_variant};
use std::collections::BTreeMap;

/// What a list shows of a game, and what a search needs.
#[derive(Debug)]
pub struct Indexed {
    /// As the file has them.
    pub tags: Tags,
    /// `None` for another kind of draughts.
    pub variant: Option<VariantName>,
    /// `None` where the game gives none.
    pub result: Option<GameResult>,
    /// Its name, if the game passes through a known one.
    pub opening: Option<&'static str>,
    /// Why it could not be read to its end.
    pub error: Option<pdn::Error>,
    /// The tags and the opening's names, folded.
    words: String,
    first_mover: Color,
    /// The start, and the position after each move that can be played.
    keys: Vec<Key>,
}

impl Indexed {
    fn new(entry: &Entry) -> Self {
        let (record, error) = match entry.read_to_fault() {
            Ok((record, _, fault)) => (Some(record), fault),
            Err(error) => (None, Some(error)),
        };
        let (first_mover, keys) = match &record {
            Some(record) => with_variant!(record.variant, V => main_line::<V>(record)),
            None => (Color::White, Vec::new()),
        };
        let is_ours = !error.as_ref().is_some_and(pdn::Error::is_other_game);
        let names: Vec<_> = openings::names(&keys).collect();
        let words: Vec<_> = entry.tags.values().map(String::as_str).chain(names.iter().copied()).collect();
        Self {
            tags: entry.tags.clone(),
            variant: entry.variant().ok().filter(|_| is_ours),
            result: entry.result().filter(|_| is_ours),
            opening: names.last().copied(),
            error,
            words: fold::fold(&words.join(" ")),
            first_mover,
            keys,
        }
    }

    /// The moves that can be played.
    pub fn plies(&self) -> usize {
        self.keys.len().saturating_sub(1)
    }

    /// Whether there is a position to show, at least.
    pub fn opens(&self) -> bool {
        !self.keys.is_empty()
    }

    fn ply_of(&self, key: Key) -> Option<usize> {
        self.keys.iter().position(|&held| held == key)
    }
}

fn main_line<V: Variant>(record: &Record) -> (Color, Vec<Key>) {
    let Ok(start) = record.start.parse::<Position<V>>() else { return (Color::White, Vec::new()) };
    let later = record.line.moves.iter().scan(start, |position, node| {
        *position = position.after_unchecked(position.find_route(&node.notation).ok()?.effect());
        Some(Key::of(position))
    });
    (start.turn(), std::iter::once(Key::of(&start)).chain(later).collect())
}

/// Games by the name of their collection and their number in it.
#[derive(Debug, Default)]
pub struct Library {
    collections: BTreeMap<String, BTreeMap<u32, Indexed>>,
}

impl Library {
    /// Files the games of a text under the numbers from `first` on, in place of any that have them.
    /// Returns how many there were.
    pub fn add(&mut self, collection: &str, first: u32, source: &[u8]) -> Result<usize, pdn::Error> {
        let file = File::decode(source)?;
        let games = self.collections.entry(collection.to_owned()).or_default();
        let numbered = file.entries().zip(first..=u32::MAX);
        Ok(numbered.map(|(entry, number)| games.insert(number, Indexed::new(&entry))).count())
    }

    /// Takes a game out of the index, if it is there.
    pub fn remove_game(&mut self, collection: &str, number: u32) {
        self.collections.get_mut(collection).map(|games| games.remove(&number));
    }

    /// Takes all of a collection's games out of the index.
    pub fn remove_collection(&mut self, collection: &str) {
        self.collections.remove(collection);
    }

    fn games(&self, only: Option<&str>) -> impl Iterator<Item = (&str, u32, &Indexed)> {
        let chosen = self.collections.iter().filter(move |(name, _)| only.is_none_or(|only| only == name.as_str()));
        chosen.flat_map(|(name, games)| games.iter().map(move |(&number, game)| (name.as_str(), number, game)))
    }
}
