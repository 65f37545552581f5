import * as v from "valibot";
import { end_game, type Game, undo } from "#rules";
import { ColorSchema, Count, VariantSchema } from "./schemas";

const ENDED_BY_PLAYERS = ["resigned", "agreed", "timeout", "abandoned"] as const;
const ENDED_BY_RULE = ["no_pieces", "no_moves", "lone_kings", "repetition", "move_limit"] as const;

/** A game of the right shape. Cheap, but its moves may be anything. */
export const GameShape: v.GenericSchema<unknown, Game> = v.object({
  variant: VariantSchema,
  start: v.string(),
  moves: v.array(v.string()),
  fen: v.string(),
  turn: ColorSchema,
  quiet_plies: Count,
  adjudicate: v.boolean(),
  outcome: v.nullable(
    v.object({
      winner: v.nullable(ColorSchema),
      reason: v.picklist([...ENDED_BY_RULE, ...ENDED_BY_PLAYERS]),
    }),
  ),
});

/** A game whose moves are legal and lead to the position and the result that it states. */
export const SoundGame = v.pipe(GameShape, v.check(isSound));

export function endedByPlayers(game: Game): boolean {
  return ENDED_BY_PLAYERS.some((reason) => reason === game.outcome?.reason);
}

function isSound(game: Game): boolean {
  try {
    let replayed = undo(game, 0);
    if (game.outcome && endedByPlayers(game)) replayed = end_game(replayed, game.outcome);
    return summary(replayed) === summary(game);
  } catch {
    return false;
  }
}

function summary({ fen, turn, quiet_plies, outcome }: Game): string {
  return [fen, turn, quiet_plies, outcome?.winner, outcome?.reason].join();
}
