// Each level keeps its own game in progress, so leaving it neither loses it nor refills its undos.

import type { Color, VariantName } from "#rules";
import { settings } from "../app/settings";
import { engine } from "../play/computer";
import { type Match, newMatch, openingColor } from "../play/match";
import { matchRecord, matchRecords, showMatch, shownMatchId } from "../play/match-store";
import { opposite } from "../play/session";
import type { Store } from "../storage/record";
import { rankOf, starsFor } from "./ladder";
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
  // A finished game comes back only on a reload.
  const isResumed = saved && (!saved.game.outcome || saved.id === shownMatchId());
  const opened = isResumed ? saved : await newAttempt(variant, level, signal);
  signal.throwIfAborted();
  // Another tab may have begun the level in the meantime.
  const match = unfinishedAttempt(variant, level) ?? opened;
  for (const other of matchRecords(PREFIX)) {
    if (other !== record && other.value?.game.outcome) other.clear();
  }
  return countingResults(showMatch(record, match), level);
}

async function newAttempt(
  variant: VariantName,
  level: number,
  signal: AbortSignal,
): Promise<Match> {
  const color = nextColor(variant);
  // Only a Legend level has an opening, so only it waits for the engine.
  const fen =
    rankOf(level) === "legend"
      ? await engine.call("legend_opening", [variant, level, color], signal)
      : undefined;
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
