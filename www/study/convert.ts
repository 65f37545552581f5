// Sheets from games, and to and from PDN's plain data.

import type { PdnGame, PdnLine, PdnMove, PdnResult } from "#engine";
import { type Game, history, new_game } from "#rules";
import type { ArchivedGame } from "../storage/archive";
import { GLYPHS } from "./marks";
import {
  blankSheet,
  gameAt,
  lineAfter,
  notationAt,
  type Sheet,
  START,
  type StepId,
  stepAt,
} from "./sheet";
import { exportedTags } from "./tags";

export function resultOf({ outcome }: Game): PdnResult | null {
  return outcome && (outcome.winner ?? "draw");
}

/** Throws if a move is not legal. */
export function sheetOfGame(game: Game): Sheet {
  const sheet = blankSheet(game);
  writeLine(sheet, START, { moves: game.moves.map((notation) => ({ notation })) });
  return { ...sheet, result: resultOf(game) };
}

export function sheetOfArchived({ game, ...played }: ArchivedGame): Sheet {
  return { ...sheetOfGame(game), played };
}

export function sheetOfPdn(pdn: PdnGame & Pick<Sheet, "warnings">): Sheet {
  const sheet = blankSheet(new_game({ variant: pdn.variant, fen: pdn.start, adjudicate: false }));
  stepAt(sheet, START).comment = pdn.comment;
  writeLine(sheet, START, { moves: pdn.moves });
  return { ...sheet, tags: pdn.tags ?? {}, result: pdn.result ?? null, warnings: pdn.warnings };
}

/** Fills a sheet that nothing else has seen yet. */
function writeLine(sheet: Sheet, from: StepId, { moves, comment: preface }: PdnLine): void {
  const { variant, adjudicate } = sheet;
  const start = new_game({ variant, adjudicate, fen: stepAt(sheet, from).fen });
  const played = history({ ...start, moves: moves.map(({ notation }) => notation) });
  let parent = from;
  for (const [index, { move, fen }] of played.entries()) {
    const { mark, comment, variations = [] }: Partial<PdnMove> = moves[index] ?? {};
    const before = stepAt(sheet, parent);
    const id = sheet.steps.length;
    const notes = { mark, comment, preface: index === 0 ? preface : undefined };
    sheet.steps.push({ parent, next: [], ply: before.ply + 1, move, fen, ...notes });
    before.next.push(id);
    for (const variation of variations) writeLine(sheet, parent, variation);
    parent = id;
  }
}

export function pdnOfSheet(sheet: Sheet): PdnGame {
  const { fen, comment } = stepAt(sheet, START);
  const main = lineAfter(sheet);
  const moves = main.map((id) => pdnMove(sheet, id));
  const result = sheet.result ?? resultOf(gameAt(sheet, main.at(-1) ?? START));
  return { variant: sheet.variant, start: fen, moves, tags: exportedTags(sheet), result, comment };
}

export function pdnOfArchived({ game, ...played }: ArchivedGame): PdnGame {
  const moves = game.moves.map((notation) => ({ notation }));
  return { ...pdnOfSheet({ ...blankSheet(game), played }), moves, result: resultOf(game) };
}

function pdnMove(sheet: Sheet, id: StepId): PdnMove {
  const { parent, mark, comment, review } = stepAt(sheet, id);
  const [first, ...others] = stepAt(sheet, parent).next;
  const variation = (start: StepId): PdnLine => ({
    moves: [start, ...lineAfter(sheet, start)].map((step) => pdnMove(sheet, step)),
    comment: stepAt(sheet, start).preface,
  });
  return {
    notation: notationAt(sheet, id),
    mark: mark ?? (review?.fault ? GLYPHS[review.fault.mark] : undefined),
    comment,
    variations: id === first ? others.map(variation) : [],
  };
}
