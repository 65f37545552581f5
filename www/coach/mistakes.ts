// The player's own games, and the mistakes that their reviews found.

import type { MoveReview, OwnGame } from "#engine";
import { type Color, type Game, new_game, undo, type VariantName } from "#rules";
import type { Engine } from "../engine/client";
import { readGames } from "../games/archive";
import { findReview, type GameReview, pastGameKey, reviews } from "../games/reviews";
import { dayOf } from "../ui/today";
import { coaching } from "./record";

/** As far back as the progress goes. An older game counts only if it has a review. */
const RECENT_DAYS = 56;

export interface PlayedGame {
  id: string;
  ended: number;
  you: Color;
  game: Game;
  review: GameReview | undefined;
}

export interface Mistake {
  /** Names the exercise. */
  key: string;
  of: PlayedGame;
  /** The moves before it. */
  ply: number;
  review: MoveReview;
}

/** The games in which the player had one side, the latest first. */
export async function ownGames(variant: VariantName): Promise<PlayedGame[]> {
  const reviewed = new Set(await reviews.keys());
  const found: PlayedGame[] = [];
  for await (const { games } of readGames()) {
    for (const { id, ended, you, game } of games) {
      const [key, isRecent] = [pastGameKey(id), dayOf() - dayOf(ended) < RECENT_DAYS];
      if (!you || game.variant !== variant || !(isRecent || reviewed.has(key))) continue;
      const review = reviewed.has(key) ? await findReview(key, game.moves) : undefined;
      found.push({ id, ended, you, game, review });
    }
  }
  return found.sort((one, other) => other.ended - one.ended);
}

function ownPlies({ game, you }: PlayedGame): number[] {
  const first = new_game({ variant: game.variant, fen: game.start }).turn;
  return [...game.moves.keys()].filter((ply) => (ply % 2 === 0) === (first === you));
}

export function isReviewed(played: PlayedGame): boolean {
  const judged = played.review?.judged;
  return judged !== undefined && ownPlies(played).every((ply) => judged[ply]);
}

export function gameBefore({ game }: PlayedGame, ply: number): Game {
  return undo(game, game.moves.length - ply);
}

/** Judges the player's own moves, and keeps that as the game's review. Study adds the others. */
export async function reviewOwnMoves(
  engine: Engine,
  played: PlayedGame,
  abort: AbortSignal,
): Promise<PlayedGame> {
  const { id, game, you } = played;
  const review = await findReview(pastGameKey(id), game.moves);
  if (resultOf(played) === "lost" && review.turningPly === undefined) {
    const point = await engine.call("turning_point", [game, you], abort);
    if (point) review.judged[point.ply - 1] = point.review;
    review.turningPly = point?.ply;
  }
  for (const ply of ownPlies(played)) {
    const [before, notation = ""] = [gameBefore(played, ply), game.moves[ply]];
    review.judged[ply] ??= await engine.call("review_move", [before, notation], abort);
  }
  await reviews.put(pastGameKey(id), { ...review, changed: Date.now() });
  return { ...played, review };
}

/** The player's mistakes and blunders, and the turning point if it is marked at all. */
function mistakesOf(played: PlayedGame): Mistake[] {
  if (!played.review) return [];
  const { judged, turningPly } = played.review;
  return ownPlies(played).flatMap((ply) => {
    const review = judged[ply];
    const counts = review?.fault && (review.fault.mark !== "inaccuracy" || ply + 1 === turningPly);
    return counts ? [{ key: `${played.id}/${ply}`, of: played, ply, review }] : [];
  });
}

/** Each mistake with the day from which it is due. One that is learnt has none. */
export async function schedule(
  engine: Engine,
  games: PlayedGame[],
): Promise<(Mistake & { due: number | undefined })[]> {
  const mistakes = games.flatMap(mistakesOf);
  const { recalls } = coaching.value;
  const days = await engine.call("dueDays", [
    mistakes.map(({ key }) => recalls.filter(({ exercise }) => exercise === key)),
  ]);
  return mistakes.map((mistake, index) => ({ ...mistake, due: days[index] }));
}

export function summaryOf(played: PlayedGame): OwnGame {
  const mistakes = isReviewed(played) ? mistakesOf(played) : undefined;
  const themes = mistakes?.map(({ review }) => review.theme);
  return { day: dayOf(played.ended), result: resultOf(played), mistakes: themes };
}

function resultOf({ game, you }: PlayedGame): OwnGame["result"] {
  const winner = game.outcome?.winner;
  return !winner ? "drawn" : winner === you ? "won" : "lost";
}
