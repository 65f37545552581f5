// The computer of `<checkers-board>`, in a worker. Unlike the site's, it keeps no file on the device.

import init, { type AiOptions, ai_move, type Game, uses_tables } from "#engine";
import { dataLoader } from "../engine/loader";
import { serve } from "../workers/serve";

export type OpponentCalls = { reply(game: Game, level: AiOptions["level"]): Promise<string> };

/** `addressOf` finds a data file by its name. After a failed download the client starts a new worker. */
export function serveOpponent(addressOf: (name: string) => URL): void {
  const load = dataLoader(addressOf);
  serve(init(), {
    async reply(game, level) {
      const more = level == null || uses_tables(level) ? (["book", "tables"] as const) : [];
      await Promise.all(["weights" as const, ...more].map((kind) => load(game.variant, kind)));
      return ai_move(game, { level }).move;
    },
  } satisfies OpponentCalls);
}
