// The engine's figures in Chromium: its speed beside the native build, its time keeping and its memory.

import { execFileSync } from "node:child_process";
import { chromium, type JSHandle, type Page } from "@playwright/test";
import type { VariantName } from "#engine";
import { launchOptions } from "../../tests/hosting/chromium.ts";

type Loaded = { wasm: typeof import("#engine"); memory: WebAssembly.Memory };

const VARIANTS: VariantName[] = ["english", "turkish"];
const NODES = 1_000_000;
/** A virtual machine's speed drifts, so the two builds take turns and each has its best time. */
const ROUNDS = 5;

/** The page gets the package's files from disk; no request leaves the browser. */
async function load(page: Page): Promise<JSHandle<Loaded>> {
  await page.route("**/*", (route) => {
    const path = new URL(route.request().url()).pathname;
    return route.fulfill(
      path === "/" ? { contentType: "text/html" } : { path: `target/npm${path}` },
    );
  });
  await page.goto("http://localhost/");
  return page.evaluateHandle(
    async ([variants, glue]) => {
      const wasm: Loaded["wasm"] = await import(glue);
      const { memory } = await wasm.default();
      const read = async (name: string) =>
        new Uint8Array(await (await fetch(`/data/${name}`)).arrayBuffer());
      for (const variant of variants) {
        wasm.load_weights(variant, await read(wasm.data_files(variant).weights));
        wasm.load_tables(variant, await read(wasm.data_files(variant).tables));
      }
      return { wasm, memory };
    },
    [VARIANTS, "/checkers-wasm.js"] as const,
  );
}

/** Positions with a choice of moves, from the opening to the ending of some games. */
function samplePositions(
  engine: JSHandle<Loaded>,
  variant: VariantName,
  count: number,
): Promise<string[]> {
  return engine.evaluate(
    ({ wasm }, [variant, count]) => {
      const fens: string[] = [];
      let game = wasm.new_game({ variant });
      for (let seed = 0; fens.length < count; seed++) {
        if (game.outcome || game.moves.length > 70) game = wasm.new_game({ variant });
        if (seed % 3 === 0 && wasm.legal_moves(game).length > 1) fens.push(game.fen);
        game = wasm.play(game, wasm.ai_move(game, { nodes: 5000, seed }).move);
      }
      return fens;
    },
    [variant, count] as const,
  );
}

async function reportSpeed(engine: JSHandle<Loaded>, variant: VariantName): Promise<void> {
  const fens = await samplePositions(engine, variant, 20);
  const runWasm = () =>
    engine.evaluate(
      ({ wasm }, [variant, fens, nodes]) => {
        const started = performance.now();
        const answers = fens.map((fen, seed) =>
          wasm.ai_move(wasm.new_game({ variant, fen }), { nodes, seed }),
        );
        return {
          moves: answers.map(({ move }) => `${move}\n`).join(""),
          nodes: answers.reduce((sum, { nodes }) => sum + nodes, 0),
          ms: performance.now() - started,
        };
      },
      [variant, fens, NODES] as const,
    );
  const runNative = (input: string) => {
    const options = `engine --variant ${variant} --nodes ${NODES} --no-book --tables target/npm/data`;
    const started = performance.now();
    const moves = execFileSync("target/release/checkers", options.split(" "), {
      input,
      encoding: "utf8",
    });
    return { moves, ms: performance.now() - started };
  };
  let [wasmMs, nativeMs, startUpMs, nodes] = [Infinity, Infinity, Infinity, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const wasm = await runWasm();
    const native = runNative(fens.map((fen) => `go 0 ${fen}\n`).join(""));
    if (native.moves !== wasm.moves) {
      throw new Error("the wasm and native builds did not search alike");
    }
    wasmMs = Math.min(wasmMs, wasm.ms);
    nativeMs = Math.min(nativeMs, native.ms);
    startUpMs = Math.min(startUpMs, runNative("").ms);
    nodes = wasm.nodes;
  }
  nativeMs -= startUpMs;
  const speed = (ms: number): string => (nodes / ms / 1000).toFixed(2);
  console.log(
    `${variant}: ${speed(wasmMs)} million nodes/s in wasm, ${speed(nativeMs)} native,`,
    `ratio ${(nativeMs / wasmMs).toFixed(2)} (target 0.85)`,
  );
}

async function reportTimeKeeping(
  engine: JSHandle<Loaded>,
  variant: VariantName,
  ms: number,
  moves: number,
): Promise<void> {
  const times = await engine.evaluate(
    ({ wasm }, [variant, fens, ms]) =>
      fens.map((fen) => {
        const started = performance.now();
        wasm.ai_move(wasm.new_game({ variant, fen }), { ms });
        return performance.now() - started;
      }),
    [variant, await samplePositions(engine, variant, moves), ms] as const,
  );
  const onTime = times.filter((took) => took <= 1.1 * ms).length;
  console.log(
    `${variant}, ${ms} ms: ${onTime} of ${moves} within 10%, slowest ${Math.max(...times).toFixed(1)} ms`,
  );
}

async function reportLevelTime(
  engine: JSHandle<Loaded>,
  variant: VariantName,
  level: "hard" | number,
): Promise<void> {
  const ms = await engine.evaluate(
    ({ wasm }, [variant, level]) => {
      const started = performance.now();
      wasm.ai_move(wasm.new_game({ variant }), { level });
      return performance.now() - started;
    },
    [variant, level] as const,
  );
  console.log(`${variant}, level ${level}: ${ms.toFixed(0)} ms for the first move`);
}

async function reportMemory(engine: JSHandle<Loaded>): Promise<void> {
  const megabytes = await engine.evaluate(
    ({ wasm, memory }, variants) =>
      Array.from({ length: 50 }).flatMap(() =>
        variants.map((variant) => {
          let game = wasm.new_game({ variant });
          while (!game.outcome) game = wasm.play(game, wasm.ai_move(game, { nodes: 2000 }).move);
          return (memory.buffer.byteLength / 1e6).toFixed(1);
        }),
      ),
    VARIANTS,
  );
  console.log(
    `wasm memory with both variants in use: ${megabytes[0]} MB after 1 game,`,
    `${megabytes.at(-1)} MB after ${megabytes.length} (target under 96, and flat)`,
  );
}

const browser = await chromium.launch(launchOptions());
try {
  console.log(`Chromium ${browser.version()}`);
  const engine = await load(await browser.newPage());
  for (const variant of VARIANTS) {
    await reportTimeKeeping(engine, variant, 50, 200);
    await reportTimeKeeping(engine, variant, 500, 10);
    await reportSpeed(engine, variant);
    await reportLevelTime(engine, variant, "hard");
    await reportLevelTime(engine, variant, 1000);
  }
  await reportMemory(engine);
} finally {
  await browser.close();
}
