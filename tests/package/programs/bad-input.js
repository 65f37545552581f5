import assert from "node:assert/strict";
import init, { ai_move, end_game, legal_moves, new_game, play } from "checkers-wasm";

await init();
const start = new_game({ variant: "english" });
const over = end_game(start, { winner: null, reason: "agreed" });
const mustJump = new_game({ variant: "english", fen: "W:W22,32:B18,1" });

const NAMED_CAUSES = [
  [() => new_game({ variant: "chess" }), /chess/],
  [() => new_game({}), /variant/],
  [() => new_game({ variant: "english", fen: "W:W33:B1" }), /33/],
  [() => new_game({ variant: "turkish", fen: "W:Wa2:Ba2" }), /a2/],
  [() => play(start, "22-15"), /22-15/],
  [() => play(start, "hello"), /hello/],
  [() => play(mustJump, "32-28"), /captur/],
  [() => play(over, "22-18"), /over/],
  [() => ai_move(over), /over/],
  [() => ai_move(start, { level: "impossible" }), /impossible/],
  [() => end_game(start, { winner: "white", reason: "bored" }), /bored/],
  [() => legal_moves({ ...start, moves: ["1-32"] }), /1-32/],
];

function assertClearError(action, cause) {
  assert.throws(action, (error) => {
    assert.equal(error.constructor, Error, `${action} threw ${error}`);
    assert.match(error.message, cause);
    return true;
  });
  assert.equal(legal_moves(start).length, 7);
}

for (const [action, cause] of NAMED_CAUSES) assertClearError(action, cause);

for (const nonsense of [undefined, null, 7, true, [], {}, () => {}]) {
  for (const action of [new_game, legal_moves, play, end_game, ai_move]) {
    assertClearError(() => action(nonsense, nonsense), /\w/);
  }
  assertClearError(() => play(start, nonsense), /\w/);
  assertClearError(() => end_game(start, nonsense), /\w/);
}

// An error that left anything on the wasm stack would exhaust it here.
for (let round = 0; round < 20_000; round++) assert.throws(() => play(start, null));

assert.equal(play(start, ai_move(start, { depth: 4 }).move).turn, "black");
console.log("still usable");
