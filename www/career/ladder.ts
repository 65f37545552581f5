import type { Match } from "../play/match";

export const RANKS = [
  "beginner",
  "apprentice",
  "amateur",
  "club",
  "expert",
  "master",
  "grandmaster",
] as const;
export type Rank = (typeof RANKS)[number] | "legend";

export const LEVELS_PER_RANK = 3;
/** Every level above this one is a Legend level. */
export const RANKED_LEVELS = RANKS.length * LEVELS_PER_RANK;
export const UNDOS_PER_GAME = 3;
export const MOST_STARS = 3;

export function rankOf(level: number): Rank {
  return RANKS[Math.floor((level - 1) / LEVELS_PER_RANK)] ?? "legend";
}

export function firstLevelOf(rank: Rank): number {
  return (rank === "legend" ? RANKED_LEVELS : RANKS.indexOf(rank) * LEVELS_PER_RANK) + 1;
}

/** A level's number within its rank, from 1. */
export function stepOf(level: number): number {
  return level - firstLevelOf(rankOf(level)) + 1;
}

/** Near-perfect play cannot be beaten, so at the top it is enough to hold it. */
export function drawPasses(level: number): boolean {
  return level >= firstLevelOf("grandmaster");
}

/** One for passing; for a win, one more for using no undo and one for using no hint. */
export function starsFor({ game, color, undos, hints }: Match, level: number): number {
  if (game.outcome?.winner === color) return 1 + Number(undos === 0) + Number(hints === 0);
  return Number(game.outcome?.winner === null && drawPasses(level));
}
