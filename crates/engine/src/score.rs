/// Hundredths of a man, for the side to move. Beyond [`DECIDED`] it is a forced win or loss.
pub type Score = i32;

pub const DRAW: Score = 0;
/// A win on the board, less one for each ply that it is away.
pub const WIN: Score = 30_000;
pub const DECIDED: Score = 20_000;
pub const INFINITE: Score = WIN + 1;
