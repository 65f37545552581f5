// One try at a puzzle, as plain values. The puzzle's lines say what wins; the rules say what a move does.

import { find_move, type Game, type Move, new_game, play, type VariantName } from "#rules";
import type { Puzzle } from "./collection";

export interface Attempt {
  game: Game;
  lastMove: Move | null;
  /** What remains of each solution that fits the moves so far. */
  lines: string[][];
  /** The last move tried here, if it does not win. */
  refused: Move | null;
  /** For this move: 1 names the idea and the piece, 2 draws the move. */
  hints: number;
  flawless: boolean;
  /** The solution plays itself. */
  revealed: boolean;
}

export function begin(variant: VariantName, puzzle: Puzzle, flawless: boolean): Attempt {
  return {
    game: new_game({ variant, fen: puzzle.fen }),
    lastMove: null,
    lines: puzzle.lines.map((line) => line.split(" ")),
    refused: null,
    hints: 0,
    flawless,
    revealed: false,
  };
}

/** The next move of the best line, for either side. Undefined once the puzzle is over. */
export function expectedMove({ game, lines }: Attempt): Move | undefined {
  const notation = lines[0]?.[0];
  return notation === undefined ? undefined : find_move(game, notation);
}

/** Plays `move` if a solution does. Paths that leave the same position are the same move. */
export function tryMove(attempt: Attempt, move: Move): Attempt {
  const game = play(attempt.game, move.notation);
  const lines = attempt.lines
    .filter(([next]) => next !== undefined && play(attempt.game, next).fen === game.fen)
    .map((line) => line.slice(1));
  if (lines.length === 0) return { ...attempt, refused: move, flawless: false };
  return { ...attempt, game, lastMove: move, lines, refused: null, hints: 0 };
}

export function withHint(attempt: Attempt): Attempt {
  return { ...attempt, hints: Math.min(attempt.hints + 1, 2), refused: null, flawless: false };
}

export function revealed(attempt: Attempt): Attempt {
  return { ...attempt, revealed: true, hints: 0, refused: null, flawless: false };
}
