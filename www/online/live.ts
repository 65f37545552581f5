// Which online games this browser is playing. Other features import this file, so it stays small.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { VariantName } from "#rules";
import { StoredRecord } from "../storage/record";
import { Time, VariantSchema } from "../storage/schemas";

/** A game that no tab has heard of for this long was walked away from, and may well be over. */
const LAPSE_MS = 10 * 60_000;
const RENEW_MS = 60_000;

const LiveGameSchema = v.object({ room: v.string(), variant: VariantSchema, heard: Time });
export type LiveGame = v.InferOutput<typeof LiveGameSchema>;

const record = new StoredRecord<LiveGame[]>({
  name: "online.live",
  version: 1,
  schema: v.array(LiveGameSchema),
  initial: [],
});

const lapses = signal(0);
let lapseTimer: ReturnType<typeof setTimeout> | undefined;

/**
 * The unfinished online game in which this browser has a seat, in any tab; `{ room }` links to it.
 * A component or an effect that calls this follows it.
 */
export function liveOnlineGame(): LiveGame | undefined {
  void lapses.value;
  const game = record.value.findLast(isFresh);
  clearTimeout(lapseTimer);
  if (game) lapseTimer = setTimeout(() => lapses.value++, game.heard + LAPSE_MS - Date.now());
  return game;
}

export function markLive(room: string, variant: VariantName): void {
  const now = Date.now();
  const isRecent = (game: LiveGame) => game.room === room && Math.abs(now - game.heard) < RENEW_MS;
  record.update((games) =>
    games.some(isRecent) ? games : [...others(games, room), { room, variant, heard: now }],
  );
}

export function markOver(room: string): void {
  record.update((games) =>
    games.some((game) => game.room === room) ? others(games, room) : games,
  );
}

function others(games: LiveGame[], room: string): LiveGame[] {
  return games.filter((game) => game.room !== room && isFresh(game));
}

function isFresh({ heard }: LiveGame): boolean {
  return Math.abs(Date.now() - heard) < LAPSE_MS;
}
