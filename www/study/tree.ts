// A game with its variations, as plain data. No function changes its arguments.

import type { MoveReview, NoteArrow, PdnError, PdnResult } from "#engine";
import {
  type Color,
  find_move,
  type Game,
  type Move,
  new_game,
  play,
  type Rules,
  type VariantName,
} from "#rules";
import type { ArchivedGame } from "../games/game";
import type { ErrorDetails } from "../i18n/errors";
import type { Source } from "./library/store";

/** An index into `GameTree.steps`. */
export type StepId = number;
export const START: StepId = 0;

/** More than any draw by rule looks back. */
const RECENT_PLIES = 100;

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
  /** Its other signs, by their numbers in PDN. */
  glyphs?: number[] | undefined;
  arrows?: NoteArrow[] | undefined;
  /** A comment before the first move of a variation. */
  preface?: string | undefined;
  comment?: string | undefined;
  review?: MoveReview | undefined;
  /** Of a line that ends here, and was the main line once. */
  result?: PdnResult | undefined;
}

export interface GameTree {
  variant: VariantName;
  rules: Rules;
  steps: Step[];
  tags: Record<string, string>;
  /** Of the main line. */
  result: PdnResult | null;
  /** The move that lost the game, once it is reviewed. */
  turningPoint?: StepId | undefined;
  /** The bad move at which an imported game breaks off. */
  error?: PdnError | undefined;
  /** The variations that an import could not play. */
  warnings?: PdnError[] | undefined;
  /** Set for a game that was played on this device. */
  played?: Omit<ArchivedGame, "game">;
  playedMoves?: string[];
  /** Where it is stored, if it is, and the time of the stored edit that it was read from. */
  source?: Source;
  saved?: number | undefined;
}

export function blankTree({ variant, start, rules = "standard" }: Game): GameTree {
  const steps = [{ parent: START, next: [], ply: 0, move: null, fen: start }];
  return { variant, rules, steps, tags: {}, result: null };
}

export function stepAt(tree: GameTree, id: StepId): Step {
  const step = tree.steps[id];
  if (!step) throw new RangeError(`The game has no step ${id}.`);
  return step;
}

/** The steps from the first move to `id`. */
export function pathTo(tree: GameTree, id: StepId): StepId[] {
  const path = [];
  for (let at = id; at !== START; at = stepAt(tree, at).parent) path.push(at);
  return path.reverse();
}

/** The steps after `id`, never turning into a variation. From the start it is the main line. */
export function lineAfter(tree: GameTree, id: StepId = START): StepId[] {
  const line = [];
  for (let [at] = stepAt(tree, id).next; at !== undefined; [at] = stepAt(tree, at).next) {
    line.push(at);
  }
  return line;
}

/** The last step on the way to `id` that is on the main line. */
export function branchPoint(tree: GameTree, id: StepId): StepId {
  const main = lineAfter(tree);
  return pathTo(tree, id).findLast((step, index) => step === main[index]) ?? START;
}

export function notationAt(tree: GameTree, id: StepId): string {
  return stepAt(tree, id).move?.notation ?? "";
}

export function mainMoves(tree: GameTree): string[] {
  return lineAfter(tree).map((id) => notationAt(tree, id));
}

/**
 * The game at a step, with any draw by rule as its outcome. It has only the moves since the last
 * capture, so that a step in a long game costs no more than one in a short game.
 */
export function gameAt(tree: GameTree, id: StepId): Game {
  const { variant, rules } = tree;
  const moves: string[] = [];
  let step = stepAt(tree, id);
  while (step.move?.captures.length === 0 && moves.length < RECENT_PLIES) {
    moves.unshift(step.move.notation);
    step = stepAt(tree, step.parent);
  }
  return orPastDraws(
    () => new_game({ variant, rules, fen: step.fen, moves }),
    () => new_game({ variant, rules, fen: stepAt(tree, id).fen }),
  );
}

/** The same, but after a draw by rule it can be played on. */
export function playable(game: Game): Game {
  const isDrawn = game.outcome !== null && game.outcome.winner === null;
  return isDrawn ? new_game({ ...game, moves: [], adjudicate: false }) : game;
}

/** A game from its start, which may go on past a draw by rule. */
export function replay(options: Parameters<typeof new_game>[0]): Game {
  return orPastDraws(
    () => new_game(options),
    () => new_game({ ...options, adjudicate: false }),
  );
}

function orPastDraws(adjudicated: () => Game, otherwise: () => Game): Game {
  try {
    return adjudicated();
  } catch (error) {
    if ((error as ErrorDetails).code !== "game_over") throw error;
    return otherwise();
  }
}

/** The side that made the move of a step. */
export function moverOf({ fen }: Step): Color {
  return fen.startsWith("W") ? "black" : "white";
}

export function amend(tree: GameTree, id: StepId, change: Partial<Step>): GameTree {
  return { ...tree, steps: tree.steps.with(id, { ...stepAt(tree, id), ...change }) };
}

/** Adds a move after `from`, unless it is there already. */
function extend(tree: GameTree, from: StepId, move: Move, fen: string): [GameTree, StepId] {
  const { next, ply } = stepAt(tree, from);
  const known = next.find((id) => notationAt(tree, id) === move.notation);
  if (known !== undefined) return [tree, known];
  const [grown, parent] = endsTheGame(tree, from) ? repeatAsVariation(tree, from) : [tree, from];
  if (parent !== from) return extend(grown, parent, move, fen);
  // The result of a problem does not belong to whatever is tried first.
  const result = from === START && next.length === 0 ? null : tree.result;
  return append({ ...tree, result }, { parent, next: [], ply: ply + 1, move, fen });
}

/** Adds moves after `from`, and returns their steps. Throws if one is not legal. */
export function addLine(tree: GameTree, from: StepId, notations: string[]): [GameTree, StepId[]] {
  let [grown, last] = [tree, from];
  let game = new_game({ variant: tree.variant, fen: stepAt(tree, from).fen, adjudicate: false });
  for (const notation of notations) {
    const move = find_move(game, notation);
    game = play(game, notation);
    [grown, last] = extend(grown, last, move, game.fen);
  }
  return [grown, pathTo(grown, last).slice(stepAt(tree, from).ply)];
}

/** Makes the line through `id` the main line. Each line keeps its own result. */
export function promote(tree: GameTree, id: StepId): GameTree {
  const noted = amend(tree, endOf(tree), { result: tree.result ?? undefined });
  const promoted = pathTo(tree, id).reduce((current, step) => {
    const { parent } = stepAt(current, step);
    const { next } = stepAt(current, parent);
    if (next[0] === step) return current;
    return amend(current, parent, { next: [step, ...next.filter((other) => other !== step)] });
  }, noted);
  return withNewMainLine(promoted);
}

/** Removes the move of `id` and all that follows it. */
export function cut(tree: GameTree, id: StepId): GameTree {
  const { parent } = stepAt(tree, id);
  const next = stepAt(tree, parent).next.filter((other) => other !== id);
  const left = amend(tree, parent, { next });
  return branchPoint(tree, id) === id ? withNewMainLine(left) : left;
}

/** The last step of the main line. */
export function endOf(tree: GameTree): StepId {
  return lineAfter(tree).at(-1) ?? START;
}

/** The result of the line that has become the main one is now the game's. */
function withNewMainLine(tree: GameTree): GameTree {
  const end = endOf(tree);
  const result = stepAt(tree, end).result ?? null;
  return { ...amend(tree, end, { result: undefined }), result, turningPoint: undefined };
}

function append(tree: GameTree, step: Step): [GameTree, StepId] {
  const id = tree.steps.length;
  const next = [...stepAt(tree, step.parent).next, id];
  return [amend({ ...tree, steps: [...tree.steps, step] }, step.parent, { next }), id];
}

function endsTheGame(tree: GameTree, id: StepId): boolean {
  const endsMainLine = tree.result !== null && lineAfter(tree).at(-1) === id;
  return endsMainLine || (id !== START && stepAt(tree, id).result !== undefined);
}

/** Moves tried after a resignation are not part of the game, so they follow a copy of its last move. */
function repeatAsVariation(tree: GameTree, last: StepId): [GameTree, StepId] {
  const { parent, ply, move, fen } = stepAt(tree, last);
  const others = stepAt(tree, parent).next.filter((id) => !endsTheGame(tree, id));
  const copy = others.find((id) => notationAt(tree, id) === move?.notation);
  return copy === undefined ? append(tree, { parent, next: [], ply, move, fen }) : [tree, copy];
}
