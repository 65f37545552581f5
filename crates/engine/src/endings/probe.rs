use super::{Endings, Wdl};
use crate::tables::{Table, Tables, Verdict, rules_index};
use checkers_core::{Game, Move, MoveList, Position, Variant};

/// Looks up the positions of one game in whichever tables there are. Results are with the move counter at 0.
#[derive(Clone, Copy)]
pub struct Probe<'a, V> {
    table: Option<&'a Table<V>>,
    endings: &'a Endings<V>,
    /// An index into the distinct rules.
    pub(super) rules: usize,
}

impl<'a, V: Variant> Probe<'a, V> {
    pub fn new(game: &Game<V>, tables: Option<&'a Tables<V>>, endings: &'a Endings<V>) -> Self {
        Self { table: tables.map(|tables| tables.for_game(game)), endings, rules: rules_index(game) }
    }

    /// From the small tables.
    #[inline(always)]
    pub fn verdict(&self, position: &Position<V>) -> Option<Verdict> {
        self.table?.probe(position)
    }

    /// From the larger tables, for a position in which both sides have pieces and no capture is pending.
    #[inline(always)]
    pub fn quiet_result(&self, position: &Position<V>) -> Option<Wdl> {
        self.endings.stored(position, self.rules)
    }

    pub fn result(&self, position: &Position<V>) -> Option<Wdl> {
        if let Some(verdict) = self.verdict(position) {
            Some(verdict.into())
        } else if position.occupied().count_ones() > self.endings.most_pieces {
            None
        } else if position.ours() == 0 {
            Some(Wdl::Loss)
        } else if position.theirs() == 0 {
            Some(Wdl::Win)
        } else if position.can_capture() {
            Some(self.best_moves(position, &MoveList::of(position))?.0)
        } else {
            self.quiet_result(position)
        }
    }

    /// The best result that any of `moves` gives, and the moves that give it, if all their results are known.
    pub fn best_moves(&self, position: &Position<V>, moves: &[Move]) -> Option<(Wdl, Vec<Move>)> {
        let results: Vec<Wdl> = moves
            .iter()
            .map(|&played| Some(-self.result(&position.after_unchecked(played))?))
            .collect::<Option<_>>()?;
        let best = *results.iter().max()?;
        Some((
            best,
            moves.iter().zip(results).filter(|&(_, result)| result == best).map(|(&played, _)| played).collect(),
        ))
    }
}
