import * as v from "valibot";
import { recordNames, type Store, StoredRecord } from "../storage/record";
import { type Match, MatchSchema } from "./match";

type MatchRecord = StoredRecord<Match | null>;

/** Also holds the matches that blocked storage refused. */
const records = new Map<string, MatchRecord>();

export function matchRecord(name: string): MatchRecord {
  const record =
    records.get(name) ??
    new StoredRecord({ name, version: 1, schema: v.nullable(MatchSchema), initial: null });
  records.set(name, record);
  return record;
}

export function matchRecords(prefix: string): MatchRecord[] {
  const names = new Set([...recordNames(prefix), ...records.keys()]);
  return [...names].filter((name) => name.startsWith(prefix)).map(matchRecord);
}

/** The id of the match that this history entry showed. It outlives a reload. */
export function shownMatchId(): string | undefined {
  const entry = v.safeParse(v.object({ match: v.string() }), history.state);
  return entry.success ? entry.output.match : undefined;
}

/** Saves `match` in `record`, and ties it to this history entry. */
export function showMatch(record: MatchRecord, match: Match): Store<Match> {
  record.update(() => match);
  history.replaceState({ match: match.id }, "");
  // If another tab clears the record, this one plays on from what it last saw.
  let known = match;
  return {
    get value() {
      known = record.value ?? known;
      return known;
    },
    update: (change) => record.update((stored) => change(stored ?? known)),
  };
}
