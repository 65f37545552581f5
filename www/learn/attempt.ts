import { type Game, new_game, play } from "#rules";
import type { Exercise } from "./lessons.ts";

/** The game after the prelude and then `played`. */
export function gameAfter(exercise: Exercise, played: readonly string[]): Game {
  const { variant, fen, prelude } = exercise;
  const start = new_game(fen ? { variant, fen } : { variant });
  const moves = [...(prelude?.split(/\s+/) ?? []), ...played];
  return moves.reduce((game, move) => play(game, move), start);
}

/** The moves that carry a solution on from `played`; none once it is complete. */
export function nextMoves(exercise: Exercise, played: readonly string[]): string[] {
  return exercise.lines
    .map((line) => line.split(" "))
    .filter((line) => played.every((move, ply) => line[ply] === move))
    .flatMap((line) => line[played.length] ?? []);
}
