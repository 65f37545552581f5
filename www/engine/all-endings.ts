// Fetches every file of the larger endgame tables, for use offline.

import { signal } from "@preact/signals";
import { keepEnding, keptEndings, offeredEndings } from "./endings";

interface Download {
  /** It is `unknown` while the host's list cannot be had. */
  state: "unknown" | "missing" | "fetching" | "failed" | "kept";
  bytesLeft: number;
  share: number;
}

export const endingsDownload = signal<Download>({ state: "unknown", bytesLeft: 0, share: 0 });

/** Reports how much is left, and gives the names of those files. */
async function survey(state: Download["state"]): Promise<string[]> {
  const [offered, kept] = await Promise.all([offeredEndings(), keptEndings()]);
  const size = (names: string[]): number =>
    names.reduce((sum, name) => sum + (offered[name] ?? 0), 0);
  const missing = Object.keys(offered).filter((name) => !kept.has(name));
  endingsDownload.value = {
    state: missing.length > 0 ? state : "kept",
    bytesLeft: size(missing),
    share: 1 - size(missing) / size(Object.keys(offered)),
  };
  return missing;
}

export async function surveyEndings(): Promise<void> {
  if (endingsDownload.value.state !== "fetching") await survey("missing").catch(() => {});
}

export async function fetchAllEndings(): Promise<void> {
  if (endingsDownload.value.state === "fetching") return;
  endingsDownload.value = { ...endingsDownload.value, state: "fetching" };
  try {
    for (const name of await survey("fetching")) {
      await keepEnding(name);
      await survey("fetching");
    }
    // The browser may have cleared some meanwhile.
    await survey("failed");
  } catch {
    endingsDownload.value = { ...endingsDownload.value, state: "failed" };
  }
}
