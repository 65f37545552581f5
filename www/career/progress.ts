import * as v from "valibot";
import type { VariantName } from "#rules";
import { StoredRecord } from "../storage/record";
import { Count } from "../storage/schemas";
import { MOST_STARS } from "./ladder";

const StandingSchema = v.object({
  /** The best so far; 0 until the level is passed. */
  stars: v.pipe(Count, v.maxValue(MOST_STARS)),
  wins: Count,
  draws: Count,
  losses: Count,
});
export type Standing = v.InferOutput<typeof StandingSchema>;

/** Level 1 comes first. Only the last level tried can still be unpassed. */
const CareerSchema = v.pipe(
  v.array(StandingSchema),
  v.maxLength(10_000),
  v.checkItems(({ stars }, index, levels) => stars > 0 || index === levels.length - 1),
);
export type Career = readonly Standing[];

export const ProgressSchema = v.object({ english: CareerSchema, turkish: CareerSchema });
export type Progress = Record<VariantName, Career>;

export const progress = new StoredRecord<Progress>({
  name: "career",
  version: 1,
  schema: ProgressSchema,
  initial: { english: [], turkish: [] },
});

const UNTRIED: Standing = { stars: 0, wins: 0, draws: 0, losses: 0 };

export function standingAt(career: Career, level: number): Standing {
  return career[level - 1] ?? UNTRIED;
}

/** The highest level that is unlocked. */
export function currentLevel(career: Career): number {
  return career.filter(({ stars }) => stars > 0).length + 1;
}

export function totalStars(career: Career): number {
  return career.reduce((sum, { stars }) => sum + stars, 0);
}

export function gamesAt({ wins, draws, losses }: Standing): number {
  return wins + draws + losses;
}

export function gamesPlayed(career: Career): number {
  return career.reduce((sum, standing) => sum + gamesAt(standing), 0);
}

export function withResult(
  career: Career,
  level: number,
  result: "wins" | "draws" | "losses",
  stars: number,
): Career {
  // An import may have locked the level again while its game was under way.
  if (level > currentLevel(career)) return career;
  const before = standingAt(career, level);
  const after = { ...before, stars: Math.max(before.stars, stars), [result]: before[result] + 1 };
  return [...career.slice(0, level - 1), after, ...career.slice(level)];
}

/** The best of both. It takes maxima, not sums, so importing a file twice changes nothing. */
export function merge(ours: Career, theirs: Career): Career {
  return Array.from({ length: Math.max(ours.length, theirs.length) }, (_, index) => {
    const best = (field: keyof Standing) =>
      Math.max(ours[index]?.[field] ?? 0, theirs[index]?.[field] ?? 0);
    return {
      stars: best("stars"),
      wins: best("wins"),
      draws: best("draws"),
      losses: best("losses"),
    };
  });
}

/** Whether putting `theirs` in place of `ours` would lock a level or take a star away. */
export function wouldLower(ours: Career, theirs: Career): boolean {
  return ours.some(({ stars }, index) => stars > (theirs[index]?.stars ?? 0));
}
