// Gives the engine the larger tables that the latest position needs.

import { ending_files, type Game, load_ending, solution } from "#engine";
import { type EndingList, fetchEnding, offeredEndings, readKeptEnding } from "./endings";

/** None of them rejects. */
export interface EndingsLoad {
  /** These two resolve once the position is solved, or no more can be had there. */
  fromDevice: Promise<unknown>;
  fromHost: Promise<unknown>;
  /** Resolves once the positions that it leads to are solved too, or no more can be had. */
  whole: Promise<unknown>;
}

let latest: Game | undefined;
let lastFetch: Promise<void> | undefined;

/** It goes on to the files that a search can use, until another position is asked for or a file fails. */
export function loadEndings(game: Game): EndingsLoad {
  latest = game;
  let onSolved = (): void => {};
  const solved = new Promise<void>((resolve) => {
    onSolved = resolve;
  });
  const loadEach = async (read: typeof fetchEnding): Promise<void> => {
    for (const name of ending_files(game, true)) {
      if (solution(game)) onSolved();
      if (game !== latest) return;
      await read(name, (bytes) => load_ending(game.variant, bytes));
    }
  };
  let offered: EndingList | undefined;
  const fetchOne: typeof fetchEnding = async (name, use) => {
    offered ??= await offeredEndings();
    if (game !== latest || !(name in offered)) return;
    lastFetch = fetchEnding(name, use);
    await lastFetch;
  };
  const kept = loadEach(readKeptEnding).catch(() => {});
  // An earlier position's file may still be on its way, and may be one of these.
  const fetched = Promise.allSettled([kept, lastFetch])
    .then(() => loadEach(fetchOne))
    .catch(() => {});
  return {
    fromDevice: Promise.race([solved, kept]),
    fromHost: Promise.race([solved, fetched]),
    whole: fetched,
  };
}
