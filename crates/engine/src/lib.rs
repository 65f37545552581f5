//! The computer player, generic over the variant. It takes its clock and its seed from the caller.

mod engine;
mod handmade;
mod level;
mod limits;
mod score;
mod search;
mod transposition;

pub use engine::{Engine, Line, Report, Request};
pub use level::Level;
pub use limits::{Clock, Limits, NoClock};
pub use score::Score;
