import { type Game, layout, pieces } from "#rules";

const PLIES_BEFORE_A_DRAW = 40;
/** An endgame that was set up needs fewer: five moves each. */
const ENDGAME_PLIES_BEFORE_A_DRAW = 10;
/** In hundredths of a man. A smaller lead is noise in the evaluation. */
const LEVEL_SCORE = 25;

/** A search deep enough to see a shot, and the same on every device. */
export const DRAW_SEARCH = { nodes: 300_000, seed: 1 };

export function isWellUnderWay({ variant, fen, moves }: Game): boolean {
  const isEndgame = pieces(variant, fen).length <= layout(variant).pieces_per_side / 2;
  return moves.length >= (isEndgame ? ENDGAME_PLIES_BEFORE_A_DRAW : PLIES_BEFORE_A_DRAW);
}

export function isAhead(score: number): boolean {
  return score > LEVEL_SCORE;
}
