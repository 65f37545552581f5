// What the engine found in each game, so that no game is reviewed twice.

import * as v from "valibot";
import type { Line, Mark, MoveReview } from "#engine";
import { Count, Time } from "../storage/schemas";
import { StoredTable } from "../storage/table";

export const MARKS = ["inaccuracy", "mistake", "blunder"] as const satisfies Mark[];

const LineSchema: v.GenericSchema<unknown, Line> = v.object({
  moves: v.array(v.string()),
  score: v.number(),
  decided: v.boolean(),
  expected: v.number(),
});
const CauseSchema = v.looseObject({ kind: v.string() });
const MoveReviewShape = v.object({
  played: LineSchema,
  best: LineSchema,
  fault: v.nullable(v.object({ mark: v.picklist(MARKS), cause: CauseSchema })),
  explanation: v.nullable(CauseSchema),
  theme: v.nullable(v.string()),
});

const GameReviewSchema = v.object({
  changed: Time,
  /** One for each move; null where it is not yet judged. */
  judged: v.array(v.nullable(v.custom<MoveReview>((review) => v.is(MoveReviewShape, review)))),
  moves: v.array(v.string()),
  /** The ply of the move that lost the game. */
  turningPly: v.optional(Count),
});
export type GameReview = v.InferOutput<typeof GameReviewSchema>;

export const reviews = new StoredTable("reviews", { version: 1, schema: GameReviewSchema });

/** The key of whatever is kept with a game that was played on this device. */
export function pastGameKey(id: string): string {
  return `past/${id}`;
}

/** The kept review, as far as it is of these moves: a game can be taken back, or edited. */
export async function findReview(key: string, moves: string[]): Promise<GameReview> {
  const kept = await reviews.get(key);
  const differs = moves.findIndex((notation, ply) => notation !== kept?.moves[ply]);
  const isSame = differs < 0 && moves.length === kept?.moves.length;
  return {
    changed: kept?.changed ?? 0,
    moves,
    judged: moves.map(
      (_, ply) => (differs < 0 || ply < differs ? kept?.judged[ply] : null) ?? null,
    ),
    turningPly: isSame ? kept.turningPly : undefined,
  };
}

/** `review`, with the moves that it has not judged taken from the one kept under `key`. */
export async function filledFrom(key: string, review: GameReview): Promise<GameReview> {
  const kept = await findReview(key, review.moves);
  return { ...review, judged: review.judged.map((own, ply) => own ?? kept.judged[ply] ?? null) };
}
