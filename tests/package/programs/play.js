import assert from "node:assert/strict";
import init, { ai_move, end_game, legal_moves, new_game, play } from "checkers-wasm";

/** Calls `action`, and checks that it left its arguments alone and gave plain data. */
function call(action, ...args) {
  const before = structuredClone(args);
  const result = action(...args);
  assert.deepEqual(args, before);
  assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
  return result;
}

await init();
await init();
for (const variant of ["english", "turkish"]) {
  let game = call(new_game, { variant });
  const resignation = { winner: "black", reason: "resigned" };
  assert.deepEqual(call(end_game, game, resignation).outcome, resignation);

  while (!game.outcome) {
    const { move } = call(ai_move, game, { level: "easy", seed: game.moves.length });
    assert(call(legal_moves, game).some(({ notation }) => notation === move));
    game = call(play, game, move);
  }
  assert(game.moves.length > 10);
  assert.deepEqual(call(legal_moves, game), []);
  console.log(variant, game.outcome.reason);
}
