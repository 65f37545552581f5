import type { VariantName } from "#rules";

export const VARIANTS: readonly VariantName[] = ["english", "turkish"];

/** The lessons in the order of the page. Both games have them all. */
export const CHAPTERS = {
  basics: ["setup", "move"],
  captures: ["capture", "chain", "choice"],
  kings: ["crown", "farRow", "kingMove", "kingCapture", "turning", "lifting"],
  endings: ["win", "loneKings", "repetition", "moveLimit"],
  strategy: ["centre", "backRow", "pairs", "shot", "trade", "behind", "block"],
} as const;

export type Chapter = keyof typeof CHAPTERS;
export type LessonId = (typeof CHAPTERS)[Chapter][number];
export const LESSON_IDS: readonly LessonId[] = Object.values(CHAPTERS).flat();

/** A position in which the reader has White. Moves are written out, with spaces between. */
export interface Exercise {
  variant: VariantName;
  /** The opening position if absent. */
  fen?: string;
  /** Played before the reader arrives, for the rules that depend on the past. */
  prelude?: string;
  /** Every solution, with Black's replies; the first is the one shown. */
  lines: readonly string[];
}

export type Course = Record<LessonId, Omit<Exercise, "variant">>;

export type LessonText = {
  title: string;
  body: string;
  task: string;
  /** Shown once the task is done. */
  moral: string;
};
