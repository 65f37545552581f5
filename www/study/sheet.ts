// A game with its variations, as plain data. No function changes its arguments.

import type { MoveReview, PdnError, PdnResult } from "#engine";
import { type Color, type Game, type Move, new_game, undo, type VariantName } from "#rules";
import type { ArchivedGame } from "../storage/archive";

/** An index into `Sheet.steps`. */
export type StepId = number;
export const START: StepId = 0;

/** A position, and the move that led to it. */
export interface Step {
  /** The start is its own parent. */
  parent: StepId;
  /** The first continues this line; the others are variations. */
  next: StepId[];
  ply: number;
  move: Move | null;
  fen: string;
  /** An annotator's `!` or `?`. */
  mark?: string | undefined;
  /** A comment before the first move of a variation. */
  preface?: string | undefined;
  comment?: string | undefined;
  review?: MoveReview | undefined;
}

export interface Sheet {
  variant: VariantName;
  adjudicate: boolean;
  steps: Step[];
  tags: Record<string, string>;
  /** Of the main line. */
  result: PdnResult | null;
  /** What an import could not play. */
  warnings?: PdnError[] | undefined;
  /** Set for a game that was played on this device. */
  played?: Omit<ArchivedGame, "game">;
}

export function blankSheet({ variant, start, adjudicate }: Game): Sheet {
  const steps = [{ parent: START, next: [], ply: 0, move: null, fen: start }];
  return { variant, adjudicate, steps, tags: {}, result: null };
}

export function stepAt(sheet: Sheet, id: StepId): Step {
  const step = sheet.steps[id];
  if (!step) throw new RangeError(`The game has no step ${id}.`);
  return step;
}

/** The steps from the first move to `id`. */
export function pathTo(sheet: Sheet, id: StepId): StepId[] {
  const path = [];
  for (let at = id; at !== START; at = stepAt(sheet, at).parent) path.push(at);
  return path.reverse();
}

/** The steps after `id`, never turning into a variation. From the start it is the main line. */
export function lineAfter(sheet: Sheet, id: StepId = START): StepId[] {
  const line = [];
  for (let [at] = stepAt(sheet, id).next; at !== undefined; [at] = stepAt(sheet, at).next) {
    line.push(at);
  }
  return line;
}

/** The last step on the way to `id` that is on the main line. */
export function branchPoint(sheet: Sheet, id: StepId): StepId {
  const main = lineAfter(sheet);
  return pathTo(sheet, id).findLast((step, index) => step === main[index]) ?? START;
}

export function notationAt(sheet: Sheet, id: StepId): string {
  return stepAt(sheet, id).move?.notation ?? "";
}

export function gameAt(sheet: Sheet, id: StepId): Game {
  const { variant, adjudicate } = sheet;
  const start = new_game({ variant, adjudicate, fen: stepAt(sheet, START).fen });
  // Taking back no move has the rules replay the game.
  return undo({ ...start, moves: pathTo(sheet, id).map((step) => notationAt(sheet, step)) }, 0);
}

/** The side that made the move of a step. */
export function moverOf({ fen }: Step): Color {
  return fen.startsWith("W") ? "black" : "white";
}

export function amend(sheet: Sheet, id: StepId, change: Partial<Step>): Sheet {
  return { ...sheet, steps: sheet.steps.with(id, { ...stepAt(sheet, id), ...change }) };
}

/** Adds a move after `from`, unless it is there already. */
export function extend(sheet: Sheet, from: StepId, move: Move, fen: string): [Sheet, StepId] {
  const { next, ply } = stepAt(sheet, from);
  const known = next.find((id) => notationAt(sheet, id) === move.notation);
  if (known !== undefined) return [sheet, known];
  const [grown, parent] = endsTheGame(sheet, from) ? repeatAsVariation(sheet, from) : [sheet, from];
  if (parent !== from) return extend(grown, parent, move, fen);
  // The result of a problem does not belong to whatever is tried first.
  const result = from === START && next.length === 0 ? null : sheet.result;
  return append({ ...sheet, result }, { parent, next: [], ply: ply + 1, move, fen });
}

/** Makes the line through `id` the main line. */
export function promote(sheet: Sheet, id: StepId): Sheet {
  const promoted = pathTo(sheet, id).reduce((current, step) => {
    const { parent } = stepAt(current, step);
    const others = stepAt(current, parent).next.filter((other) => other !== step);
    return amend(current, parent, { next: [step, ...others] });
  }, sheet);
  return { ...promoted, result: null };
}

/** Removes the move of `id` and all that follows it. */
export function cut(sheet: Sheet, id: StepId): Sheet {
  const { parent } = stepAt(sheet, id);
  const next = stepAt(sheet, parent).next.filter((other) => other !== id);
  const result = branchPoint(sheet, id) === id ? null : sheet.result;
  return { ...amend(sheet, parent, { next }), result };
}

function append(sheet: Sheet, step: Step): [Sheet, StepId] {
  const id = sheet.steps.length;
  const next = [...stepAt(sheet, step.parent).next, id];
  return [amend({ ...sheet, steps: [...sheet.steps, step] }, step.parent, { next }), id];
}

function endsTheGame(sheet: Sheet, id: StepId): boolean {
  return sheet.result !== null && lineAfter(sheet).at(-1) === id;
}

/** Moves tried after a resignation are not part of the game, so they follow a copy of its last move. */
function repeatAsVariation(sheet: Sheet, last: StepId): [Sheet, StepId] {
  const { parent, ply, move, fen } = stepAt(sheet, last);
  const others = stepAt(sheet, parent).next.slice(1);
  const copy = others.find((id) => notationAt(sheet, id) === move?.notation);
  return copy === undefined ? append(sheet, { parent, next: [], ply, move, fen }) : [sheet, copy];
}
