import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";

const binary = process.env.CHECKERS_SERVER ?? "static";

for (const variant of ["english", "turkish"]) {
  test(`wasm SIMD and the native build choose the same ${variant} moves`, async () => {
    test.skip(binary === "static", "needs the checkers binary");
    const wasm = await import(pathToFileURL(resolve("target/npm/index.js")).href);
    await wasm.default();
    const [fens, moves] = [[], []];
    for (let game = wasm.new_game({ variant }); !game.outcome && fens.length < 60; ) {
      const options = { nodes: 3000, seed: fens.length };
      fens.push(game.fen);
      moves.push(wasm.ai_move(wasm.new_game({ variant, fen: game.fen }), options).move);
      game = wasm.play(game, moves.at(-1));
    }
    const input = fens.map((fen) => `go 0 ${fen}\n`).join("");
    const words = `engine --variant ${variant} --nodes 3000 --tables target/npm/data`.split(" ");
    expect(execFileSync(binary, words, { input, encoding: "utf8" }).trim().split("\n")).toEqual(
      moves,
    );
  });
}
