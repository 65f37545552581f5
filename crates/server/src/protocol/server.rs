use super::{Color, OfferKind, Outcome, Phrase, Refusal, RoomKind, Rules, Seat, TimeControl};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    Welcome {
        /// The time between heartbeats. After two or three such silences the socket is dead.
        heartbeat_ms: u32,
    },
    /// In the queue, for a game with this clock.
    Queued { clock: TimeControl },
    /// In no queue or room.
    Left,
    /// The whole room. It replaces what the page had, and may come unasked.
    Room {
        code: String,
        /// Unique for ever, whereas a code may be used again once its room has expired.
        uid: String,
        version: u32,
        /// Null for a spectator.
        you: Option<Seat>,
        room: RoomView,
        moves: Vec<String>,
        /// The latest events after the version asked from, to announce. The rest includes their effect.
        missed: Vec<Event>,
    },
    /// One change, and the room after it. Its version is one more than the last.
    Event { version: u32, event: Event, room: RoomView },
    /// The action is committed. It follows the `event` or `room` that shows its effect.
    Ack {
        #[cfg_attr(test, ts(type = "number"))]
        id: u64,
        version: u32,
    },
    /// `version` is null outside a room.
    Heartbeat { version: Option<u32> },
    Refused {
        /// Null unless an `act` is refused.
        #[cfg_attr(test, ts(type = "number | null"))]
        id: Option<u64>,
        code: Refusal,
        /// The cause in English, for developers.
        message: String,
    },
}

impl ServerMessage {
    pub fn refusal(id: Option<u64>, code: Refusal) -> Self {
        Self::Refused { id, code, message: code.explanation().into() }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }
}

/// Only `moved`, `took_back` and `round_started` change the list of moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// The waiting host changed the rules.
    Configured,
    /// The guest took their seat, and the game began.
    Joined,
    /// Someone came or went.
    Presence,
    /// Append the move. It may have ended the game.
    Moved {
        by: Seat,
        notation: String,
    },
    /// Keep only the first `plies` moves.
    TookBack {
        plies: u32,
    },
    /// A rematch began: there are no moves.
    RoundStarted,
    /// The game ended other than by a move.
    Ended,
    Offered {
        by: Seat,
        kind: OfferKind,
    },
    Declined {
        by: Seat,
        kind: OfferKind,
    },
    Withdrew {
        by: Seat,
        kind: OfferKind,
    },
    Said {
        by: Seat,
        phrase: Phrase,
    },
    Renamed {
        by: Seat,
    },
}

/// Everything about a room but its moves. Times hold at the moment of sending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomView {
    pub kind: RoomKind,
    pub rules: Rules,
    /// From 1.
    pub round: u32,
    pub host: PlayerView,
    /// Null while the seat is free.
    pub guest: Option<PlayerView>,
    /// Rounds drawn, this one included.
    pub draws: u32,
    pub spectators: u32,
    pub fen: String,
    pub outcome: Option<Outcome>,
    /// Whose clock is running.
    pub running: Option<Seat>,
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerView {
    pub nickname: Option<String>,
    pub color: Color,
    /// Rounds won, this one included.
    pub wins: u32,
    /// Null without a clock.
    pub clock_ms: Option<u32>,
    /// Whether any of their tabs is connected.
    pub online: bool,
    /// While they are away from a game in play: how long until the opponent may claim it. 0 is now.
    pub claim_in_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub by: Seat,
    pub kind: OfferKind,
}
