// Generated from crates/server/src/protocol. Do not edit; docs/online.md says how to regenerate it.

export const PROTOCOL = 1;
export const CODE_ALPHABET = "CDFHJKMNPRTVWX34679";
export const CODE_LENGTH = 6;
export const MAX_NICKNAME_LENGTH = 20;
export const MAX_CLOCK_SECONDS = 10800;
export const MAX_INCREMENT_SECONDS = 180;

/** A socket is in at most one room or queue. `create`, `join` and `seek` leave the one before. */
export type ClientMessage =
  | {
      type: "hello";
      protocol: number;
      /** The browser's secret: 128 random bits or more, as 32 to 128 letters, digits, `-` or `_`. */
      token: string;
    }
  | { type: "create"; rules: Rules; nickname: string | null }
  | {
      type: "join";
      /** As typed or pasted. */
      code: string;
      nickname: string | null;
      /** The last version seen, when coming back. */
      version: number | null;
    }
  | {
      type: "seek";
      variant: Variant;
      /** Black opens only if both players ask for that. */
      first: Color;
      nickname: string | null;
    }
  | { type: "leave" }
  | { type: "sync"; version: number }
  | { type: "ping" }
  | {
      type: "act";
      /** A random whole number below 2^53. An action resent with the same id is applied once. */
      id: number;
      /** The round that the player was looking at. */
      round: number;
      action: Action;
    };

export type Action =
  | {
      type: "move";
      /** How many moves came before this one. */
      ply: number;
      notation: string;
    }
  | { type: "resign" }
  | { type: "configure"; rules: Rules }
  | { type: "offer"; kind: OfferKind }
  | { type: "accept"; kind: OfferKind }
  | { type: "decline"; kind: OfferKind }
  | { type: "claim"; win: boolean }
  | { type: "say"; phrase: Phrase }
  | { type: "rename"; nickname: string | null };

export type ServerMessage =
  | {
      type: "welcome";
      /** The time between heartbeats. After two or three such silences the socket is dead. */
      heartbeat_ms: number;
    }
  | { type: "queued"; clock: TimeControl }
  | { type: "left" }
  | {
      type: "room";
      code: string;
      /** Unique for ever, whereas a code may be used again once its room has expired. */
      uid: string;
      version: number;
      /** Null for a spectator. */
      you: Seat | null;
      room: RoomView;
      moves: Array<string>;
      /** The latest events after the version asked from, to announce. The rest includes their effect. */
      missed: Array<Event>;
    }
  | { type: "event"; version: number; event: Event; room: RoomView }
  | { type: "ack"; id: number; version: number }
  | { type: "heartbeat"; version: number | null }
  | {
      type: "refused";
      /** Null unless an `act` is refused. */
      id: number | null;
      code: Refusal;
      /** The cause in English, for developers. */
      message: string;
    };

/** Only `moved`, `took_back` and `round_started` change the list of moves. */
export type Event =
  | { type: "configured" }
  | { type: "joined" }
  | { type: "presence" }
  | { type: "moved"; by: Seat; notation: string }
  | { type: "took_back"; plies: number }
  | { type: "round_started" }
  | { type: "ended" }
  | { type: "offered"; by: Seat; kind: OfferKind }
  | { type: "declined"; by: Seat; kind: OfferKind }
  | { type: "withdrew"; by: Seat; kind: OfferKind }
  | { type: "said"; by: Seat; phrase: Phrase }
  | { type: "renamed"; by: Seat };

/** Everything about a room but its moves. Times hold at the moment of sending. */
export type RoomView = {
  kind: RoomKind;
  rules: Rules;
  /** From 1. */
  round: number;
  host: PlayerView;
  /** Null while the seat is free. */
  guest: PlayerView | null;
  /** Rounds drawn, this one included. */
  draws: number;
  spectators: number;
  fen: string;
  outcome: Outcome | null;
  /** Whose clock is running. */
  running: Seat | null;
  offer: Offer | null;
};

export type PlayerView = {
  nickname: string | null;
  color: Color;
  /** Rounds won, this one included. */
  wins: number;
  /** Null without a clock. */
  clock_ms: number | null;
  /** Whether any of their tabs is connected. */
  online: boolean;
  /** While they are away from a game in play: how long until the opponent may claim it. 0 is now. */
  claim_in_ms: number | null;
};

export type Offer = { by: Seat; kind: OfferKind };

export type OfferKind = "draw" | "takeback" | "rematch";

export type Rules = {
  variant: Variant;
  /** The colour that opens every round: black for "Dark moves first". */
  first: Color;
  clock: TimeControl | null;
};

export type TimeControl = {
  /** Each side's time at the start: from 1 to `MAX_CLOCK_SECONDS`. */
  seconds: number;
  /** Seconds added by each move: at most `MAX_INCREMENT_SECONDS`. */
  increment: number;
};

export type RoomKind = "friend" | "random";

/** A player keeps their seat while the colours swap. The host moves first in odd rounds. */
export type Seat = "host" | "guest";

export type Variant = "english" | "turkish";

export type Color = "white" | "black";

export type Outcome = { winner: Color | null; reason: Reason };

export type Reason =
  | "no_pieces"
  | "no_moves"
  | "lone_kings"
  | "repetition"
  | "move_limit"
  | "resigned"
  | "agreed"
  | "timeout"
  | "abandoned";

/** All that players can say to each other. Each page words them in its own language. */
export type Phrase =
  "hello" | "good_luck" | "nice_move" | "oops" | "thanks" | "good_game" | "goodbye";

/** Why the server said no. */
export type Refusal =
  | "old_protocol"
  | "old_server"
  | "bad_token"
  | "hello_first"
  | "too_large"
  | "too_fast"
  | "too_slow"
  | "too_many_connections"
  | "restarting"
  | "malformed"
  | "unavailable"
  | "unknown_room"
  | "room_expired"
  | "room_full"
  | "too_many_rooms"
  | "too_many_guesses"
  | "bad_clock"
  | "not_in_room"
  | "not_seated"
  | "not_started"
  | "not_your_turn"
  | "stale"
  | "illegal_move"
  | "game_over"
  | "game_not_over"
  | "no_offer"
  | "offer_pending"
  | "no_takeback"
  | "too_soon";
