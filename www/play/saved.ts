// Each match is a record of its own, and each history entry names its match. So a reload resumes
// the right game, a new game displaces none, and two tabs cannot overwrite each other.

import { navigate } from "../app/router";
import type { Store } from "../storage/record";
import type { Match } from "./match";
import { matchRecord, matchRecords, showMatch, shownMatchId } from "./match-store";

const PREFIX = "match.";
/** Finished and untouched matches are kept only for the Back button and for other tabs. */
const IDLE_MATCHES_KEPT = 10;

/** The match of this history entry. If there is none, `create` makes it. */
export function openMatch(create: () => Match): Store<Match> {
  const id = shownMatchId();
  const match = (id && matchRecord(PREFIX + id).value) || create();
  const idle = savedMatches().filter((saved) => !isUnfinished(saved) && saved.id !== match.id);
  idle.slice(IDLE_MATCHES_KEPT).forEach(discardMatch);
  return showMatch(matchRecord(PREFIX + match.id), match);
}

/** Games to come back to, the latest first, apart from the one on screen. */
export function unfinishedMatches(): Match[] {
  return savedMatches().filter((match) => isUnfinished(match) && match.id !== shownMatchId());
}

export function resumeMatch({ id, game, level }: Match): void {
  const mode = level === null ? "two" : "computer";
  navigate({ mode, variant: game.variant, level: level ?? undefined }, { state: { match: id } });
}

export function discardMatch({ id }: Match): void {
  matchRecord(PREFIX + id).clear();
}

function savedMatches(): Match[] {
  const matches = matchRecords(PREFIX).flatMap((record) => record.value ?? []);
  return matches.sort((a, b) => b.updated - a.updated);
}

function isUnfinished({ game, round }: Match): boolean {
  return !game.outcome && (game.moves.length > 0 || round > 1);
}
