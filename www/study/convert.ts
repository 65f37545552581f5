// Trees from games, and to and from PDN's plain data.

import type { PdnGame, PdnLine, PdnMove, PdnResult } from "#engine";
import { type Game, history, new_game } from "#rules";
import type { ArchivedGame } from "../games/game";
import type { GameReview } from "../games/reviews";
import { GLYPHS } from "./marks";
import { exportedTags } from "./tags";
import {
  blankTree,
  endOf,
  type GameTree,
  gameAt,
  lineAfter,
  mainMoves,
  notationAt,
  START,
  type Step,
  type StepId,
  stepAt,
} from "./tree";

export function resultOf({ outcome }: Game): PdnResult | null {
  return outcome && (outcome.winner ?? "draw");
}

/** Throws if a move is not legal. */
export function treeOfGame(game: Game): GameTree {
  const tree = blankTree(game);
  writeLine(tree, START, { moves: game.moves.map((notation) => ({ notation })) });
  return { ...tree, result: resultOf(game) };
}

export function treeOfArchived({ game, ...played }: ArchivedGame): GameTree {
  return { ...treeOfGame(game), played };
}

/** A file that names no rules comes from the federations' game, in which First Position is a win. */
export function treeOfPdn(pdn: PdnGame): GameTree {
  const { variant, rules = "tournament", comment, arrows, warnings, error } = pdn;
  const tree = blankTree(new_game({ variant, rules, fen: pdn.start }));
  Object.assign(stepAt(tree, START), { comment, arrows });
  writeLine(tree, START, { moves: pdn.moves });
  return { ...tree, tags: pdn.tags ?? {}, result: pdn.result ?? null, warnings, error };
}

/** PDN has no place for a variation's result but its last comment. */
const RESULT_COMMAND = / ?\[%result (white|black|draw)\]$/;

/** Fills a tree that nothing else has seen yet. */
function writeLine(tree: GameTree, from: StepId, { moves, comment: preface }: PdnLine): void {
  const start = new_game({ variant: tree.variant, adjudicate: false, fen: stepAt(tree, from).fen });
  const played = history({ ...start, moves: moves.map(({ notation }) => notation) });
  let parent = from;
  for (const [index, { move, fen }] of played.entries()) {
    const { mark, glyphs, arrows, comment, variations = [] }: Partial<PdnMove> = moves[index] ?? {};
    const before = stepAt(tree, parent);
    const id = tree.steps.length;
    tree.steps.push({
      parent,
      next: [],
      ply: before.ply + 1,
      move,
      fen,
      mark,
      glyphs,
      arrows,
      preface: index === 0 ? preface : undefined,
      comment: comment?.replace(RESULT_COMMAND, "") || undefined,
      result: comment?.match(RESULT_COMMAND)?.[1] as PdnResult | undefined,
    });
    before.next.push(id);
    for (const variation of variations) writeLine(tree, parent, variation);
    parent = id;
  }
}

/** The game for anyone else, with the review's marks where the player has set none. */
export function pdnOfTree(tree: GameTree): PdnGame {
  const marked = (step: Step): Step =>
    step.review?.fault ? { ...step, mark: step.mark ?? GLYPHS[step.review.fault.mark] } : step;
  return {
    ...pdnToStore({ ...tree, steps: tree.steps.map(marked) }),
    tags: exportedTags(tree),
    result: tree.result ?? resultOf(gameAt(tree, endOf(tree))),
  };
}

/** Only what the player or the file wrote. */
export function pdnToStore(tree: GameTree): PdnGame {
  const { variant, rules, tags, result } = tree;
  const { fen, arrows } = stepAt(tree, START);
  const moves = lineAfter(tree).map((id) => pdnMove(tree, id));
  return {
    variant,
    rules,
    start: fen,
    moves,
    tags,
    result,
    arrows,
    comment: noteAfter(tree, START),
  };
}

export function pdnOfArchived({ game, ...played }: ArchivedGame): PdnGame {
  const { variant, start, rules = "standard" } = game;
  const moves = game.moves.map((notation) => ({ notation }));
  const tags = exportedTags({ tags: {}, played });
  return { variant, rules, start, moves, tags, result: resultOf(game) };
}

function pdnMove(tree: GameTree, id: StepId): PdnMove {
  const { parent, mark, glyphs, arrows } = stepAt(tree, id);
  const [first, ...others] = stepAt(tree, parent).next;
  const variation = (start: StepId): PdnLine => ({
    moves: [start, ...lineAfter(tree, start)].map((step) => pdnMove(tree, step)),
    comment: stepAt(tree, start).preface,
  });
  return {
    notation: notationAt(tree, id),
    mark,
    glyphs,
    arrows,
    comment: noteAfter(tree, id),
    variations: id === first ? others.map(variation) : [],
  };
}

/** A variation that was promoted has no opening bracket left, so its first words follow the move before. */
function noteAfter(tree: GameTree, id: StepId): string | undefined {
  const { comment, next, result } = stepAt(tree, id);
  const preface = next[0] !== undefined && stepAt(tree, next[0]).preface;
  return [comment, preface, result && `[%result ${result}]`].filter(Boolean).join(" ") || undefined;
}

export function reviewOfTree(tree: GameTree): GameReview {
  const { turningPoint } = tree;
  return {
    changed: Date.now(),
    moves: mainMoves(tree),
    judged: lineAfter(tree).map((id) => stepAt(tree, id).review ?? null),
    turningPly: turningPoint === undefined ? undefined : stepAt(tree, turningPoint).ply,
  };
}

export function withReview(tree: GameTree, { judged, turningPly = 0 }: GameReview): GameTree {
  const main = lineAfter(tree);
  const reviewOf = new Map(main.map((id, index) => [id, judged[index] ?? undefined]));
  const steps = tree.steps.map((step, id) => ({ ...step, review: reviewOf.get(id) }));
  return { ...tree, steps, turningPoint: main[turningPly - 1] };
}
