// Each level keeps its own game in progress, so leaving it neither loses it nor refills its undos.

import type { Color, VariantName } from "#rules";
import { settings } from "../app/settings";
import { type Match, newMatch, openingColor } from "../play/match";
import { matchRecord, matchRecords, showMatch, shownMatchId } from "../play/match-store";
import { opposite } from "../play/session";
import type { Store } from "../storage/record";
import { starsFor } from "./ladder";
import { gamesAt, gamesPlayed, progress, standingAt, withResult } from "./progress";

const PREFIX = "attempt.";

const recordOf = (variant: VariantName, level: number) =>
  matchRecord(`${PREFIX}${variant}.${level}`);

export function unfinishedAttempt(variant: VariantName, level: number): Match | undefined {
  const saved = recordOf(variant, level).value;
  return saved && !saved.game.outcome ? saved : undefined;
}

/** The player's colour in their next new attempt, at any level. */
export function nextColor(variant: VariantName): Color {
  const first = openingColor(variant, settings.value.darkFirst);
  return gamesPlayed(progress.value[variant]) % 2 === 0 ? first : opposite(first);
}

/** Resumes the level's game, or starts one. Its result goes into the career as it ends. */
export async function openAttempt(
  variant: VariantName,
  level: number,
  signal: AbortSignal,
): Promise<Store<Match>> {
  const record = recordOf(variant, level);
  const saved = record.value;
  const isResumed = saved && saved.id === shownMatchId();
  const match = isResumed ? saved : await attemptToPlay(variant, level, signal);
  signal.throwIfAborted();
  for (const other of matchRecords(PREFIX)) {
    if (other !== record && other.value?.game.outcome) other.clear();
  }
  return countingResults(showMatch(record, match), level);
}

async function attemptToPlay(variant: VariantName, level: number, signal: AbortSignal) {
  const saved = unfinishedAttempt(variant, level);
  if (saved) return saved;
  const color = nextColor(variant);
  const fen = await Promise.resolve(signal && undefined);
  const standing = standingAt(progress.value[variant], level);
  return {
    ...newMatch({ variant, level, color, fen, darkFirst: settings.value.darkFirst }),
    round: gamesAt(standing) + 1,
    earlier: { one: standing.wins, two: standing.losses, draws: standing.draws },
  };
}

/** Only the write that ends a game counts it, so neither a reload nor a second tab counts it again. */
function countingResults(store: Store<Match>, level: number): Store<Match> {
  return {
    get value() {
      return store.value;
    },
    update: (change) =>
      store.update((before) => {
        const after = change(before);
        if (after.game.outcome && !before.game.outcome) countResult(after, level);
        return after;
      }),
  };
}

function countResult(match: Match, level: number): void {
  const { variant, outcome } = match.game;
  const result = !outcome?.winner ? "draws" : outcome.winner === match.color ? "wins" : "losses";
  progress.update((all) => ({
    ...all,
    [variant]: withResult(all[variant], level, result, starsFor(match, level)),
  }));
}
