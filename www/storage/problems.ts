import { signal } from "@preact/signals";

export type StorageProblem =
  /** The browser refuses to store, or is full. Data lives in memory until the tab closes. */
  | { kind: "blocked" }
  /** Unreadable data, now kept aside. `text` is what was found. */
  | { kind: "damaged"; name: string; text: string }
  /** Data from a later release, left untouched. */
  | { kind: "newer"; name: string; text: string };

/** What the shell has to tell the player about their data. */
export const storageProblems = signal<readonly StorageProblem[]>([]);

const reported = new Set<string>();

/** Reports each problem once, however often it is met. */
export function report(problem: StorageProblem): void {
  const identity = JSON.stringify(problem);
  if (reported.has(identity)) return;
  reported.add(identity);
  storageProblems.value = [...storageProblems.peek(), problem];
}
