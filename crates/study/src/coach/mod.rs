//! What to practise, and when. A day is counted from 1 January 1970, in the player's own calendar.
//!
//! Everything follows from logs of attempts and results, so two devices merge by joining their logs.

mod defence;
pub mod endings;
pub mod exercise;
pub mod progress;
pub mod puzzles;
pub mod solved;
