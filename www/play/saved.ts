import * as v from "valibot";
import { navigate } from "../app/router";
import { recordNames, type Store, StoredRecord } from "../storage/record";
import { type Match, MatchSchema } from "./match";

// Each match is a record of its own, and each history entry names its match. So a reload resumes
// the right game, a new game displaces none, and two tabs cannot overwrite each other.

const PREFIX = "match.";
/** Finished and untouched matches are kept only for the Back button and for other tabs. */
const IDLE_MATCHES_KEPT = 10;

const records = new Map<string, StoredRecord<Match | null>>();

function recordOf(id: string): StoredRecord<Match | null> {
  const record =
    records.get(id) ??
    new StoredRecord({
      name: PREFIX + id,
      version: 1,
      schema: v.nullable(MatchSchema),
      initial: null,
    });
  records.set(id, record);
  return record;
}

function currentId(): string | undefined {
  const entry = v.safeParse(v.object({ match: v.string() }), history.state);
  return entry.success ? entry.output.match : undefined;
}

/** The match of this history entry. If there is none, `create` makes it. */
export function openMatch(create: () => Match): Store<Match> {
  const id = currentId();
  const resumed = id ? recordOf(id).value : null;
  if (resumed) return storeOf(resumed);
  const match = create();
  const idle = savedMatches().filter((saved) => !isUnfinished(saved));
  idle.slice(IDLE_MATCHES_KEPT).forEach(discardMatch);
  recordOf(match.id).update(() => match);
  history.replaceState({ match: match.id }, "");
  return storeOf(match);
}

/** Games to come back to, the latest first, apart from the one on screen. */
export function unfinishedMatches(): Match[] {
  return savedMatches().filter((match) => isUnfinished(match) && match.id !== currentId());
}

export function resumeMatch({ id, game, level }: Match): void {
  const mode = level === null ? "two" : "computer";
  navigate({ mode, variant: game.variant, level: level ?? undefined }, { state: { match: id } });
}

export function discardMatch({ id }: Match): void {
  recordOf(id).clear();
}

function savedMatches(): Match[] {
  for (const name of recordNames(PREFIX)) recordOf(name.slice(PREFIX.length));
  const matches = [...records.values()].flatMap((record) => record.value ?? []);
  return matches.sort((a, b) => b.updated - a.updated);
}

function isUnfinished({ game, round }: Match): boolean {
  return !game.outcome && (game.moves.length > 0 || round > 1);
}

/** Plays on from the last known state if another tab discards the match. */
function storeOf(opened: Match): Store<Match> {
  const record = recordOf(opened.id);
  let known = opened;
  return {
    get value() {
      known = record.value ?? known;
      return known;
    },
    update: (change) => record.update((stored) => change(stored ?? known)),
  };
}
