// The engine's findings in plain words.

import type { Line } from "#engine";
import type { Color } from "#rules";
import { describeBetterMove, describeExplanation } from "../../games/explanation";
import { language } from "../../i18n/index";
import { words } from "../../i18n/text";
import { opposite } from "../../play/session";
import { text as playText } from "../../play/text";
import { ASSESSMENTS } from "../marks";
import { moverOf, type Step } from "../tree";
import { reviewText } from "./review.text";
import { text } from "./text";

export function moveNumber(ply: number): number {
  return Math.ceil(ply / 2);
}

/** "12." for the first mover, and "12…" for the reply. */
export function numbering(ply: number): string {
  return `${moveNumber(ply)}${ply % 2 === 1 ? "." : "…"}`;
}

/** In men, and always for White, as players write it. The line starts with `side`. */
export function describeScore(
  { score, decided }: Pick<Line, "score" | "decided">,
  side: Color,
): string {
  if (decided) {
    return playText().winner(words().color[score > 0 ? side : opposite(side)]);
  }
  const men = (side === "white" ? score : -score) / 100;
  const format = { minimumFractionDigits: 2, signDisplay: "exceptZero" } as const;
  return men.toLocaleString(language.value, format).replace("-", "−");
}

/** The words for a mark such as "!?". */
export function nameMark(mark: string | undefined): string | undefined {
  return new Map(Object.entries(text().markNames)).get(mark ?? "");
}

/** The glyphs 14 to 19 favour White and Black by turns, and ever more. */
export function nameAssessment(glyph: number): string {
  const { leads, level, unclear } = text();
  const lead = leads[Math.floor((glyph - 14) / 2)];
  return (
    lead?.(words().color[glyph % 2 === 0 ? "white" : "black"]) ?? (glyph === 10 ? level : unclear)
  );
}

/** The signs that were written on a move, in words: screen readers pass over punctuation. */
export function describeSigns({ mark, glyphs = [] }: Step): string {
  const assessments = glyphs.filter((glyph) => ASSESSMENTS.includes(glyph)).map(nameAssessment);
  return [nameMark(mark), ...assessments].flatMap((name) => (name ? `${name}.` : [])).join(" ");
}

/** Such as "Turning point, Blunder". Empty for a move with nothing to explain. */
export function nameFault({ review }: Step, isTurningPoint: boolean): string {
  const mark = review?.fault && reviewText().marks[review.fault.mark];
  return [isTurningPoint && reviewText().turningPoint, mark].filter(Boolean).join(", ");
}

export function describeFault(step: Step, isTurningPoint: boolean): string {
  const [{ review }, name] = [step, nameFault(step, isTurningPoint)];
  if (!review || !name) return "";
  return `${name}. ${describeExplanation(review, moverOf(step))} ${describeBetterMove(review)}`;
}

/** A point of the graph, for those who cannot see it. */
export function describePoint(step: Step): string {
  const { move, ply, review } = step;
  if (!move) return text().atStart;
  const parts = [
    `${numbering(ply)} ${move.notation}`,
    review && describeScore(review.played, moverOf(step)),
    review?.fault && reviewText().marks[review.fault.mark],
  ];
  return parts.filter(Boolean).join(", ");
}
