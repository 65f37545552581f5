// The book and the small tables. The engine plays on without them, and the page says so.

import { data_files, type VariantName } from "#engine";
import { dataUrl } from "../assets";
import { notify } from "../workers/serve";
import { dataLoader } from "./loader";

type Kind = "book" | "tables";

/** The files that the latest call could have used, and that failed. */
export interface MissingData {
  missing: string[];
}

const load = dataLoader(dataUrl);
const firstTries = new Map<string, { since: number; settled: Promise<void> }>();
const failed = new Set<string>();
let wanted: string[] = [];

function report(): void {
  notify({ missing: wanted.filter((name) => failed.has(name)) } satisfies MissingData);
}

/** Starts those that are not loaded or on their way. */
export function askFor(variant: VariantName, kinds: Kind[]): void {
  wanted = kinds.map((kind) => data_files(variant)[kind]);
  report();
  for (const kind of kinds) {
    const name = data_files(variant)[kind];
    const settled = load(variant, kind)
      .then(
        () => failed.delete(name),
        () => failed.add(name),
      )
      .then(report);
    if (!firstTries.has(name)) firstTries.set(name, { since: performance.now(), settled });
  }
}

/** Waits for a file's first try alone, and until `ms` after that began, so a bad link delays one call. */
export async function waitFor(variant: VariantName, kind: Kind, ms?: number): Promise<void> {
  const first = firstTries.get(data_files(variant)[kind]);
  if (!first || ms === undefined) return first?.settled;
  await within(first.since + ms - performance.now(), first.settled);
}

export async function within(ms: number, work: Promise<unknown>): Promise<void> {
  await Promise.race([work, new Promise((done) => setTimeout(done, ms))]);
}
