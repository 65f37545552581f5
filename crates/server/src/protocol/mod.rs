//! What crosses the WebSocket: one JSON message per frame, one closed type per direction.
//!
//! `www/online/protocol.ts` is generated from these types, and `docs/online.md` explains them.

mod client;
mod refusal;
mod server;
mod terms;
#[cfg(test)]
mod typescript;

pub use client::{Action, ClientMessage};
pub use refusal::Refusal;
pub use server::{Event, Offer, PlayerView, RoomView, ServerMessage};
pub use terms::{Color, OfferKind, Outcome, Phrase, Reason, RoomKind, Rules, Seat, TimeControl, Variant};

/// Raised by any change that an older page could not follow.
pub const PROTOCOL: u32 = 1;
/// Room codes are made of these. None looks like another, and with no vowel they spell nothing.
pub const CODE_ALPHABET: &str = "CDFHJKMNPRTVWX34679";
pub const CODE_LENGTH: usize = 6;
/// In Unicode code points.
pub const MAX_NICKNAME_LENGTH: usize = 20;
pub const MAX_CLOCK_SECONDS: u32 = 3 * 60 * 60;
pub const MAX_INCREMENT_SECONDS: u32 = 180;
