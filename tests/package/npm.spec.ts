// The package as its users get it: packed, then installed in an empty folder.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import { startStaticHost } from "../hosting/static-host.ts";

let folder: string;

function run(program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd: folder, encoding: "utf8" }).trim();
}

/** Runs one of the programs beside this file as a user of the package. It asserts for itself. */
function runAsUser(name: string) {
  copyFileSync(join(import.meta.dirname, "programs", name), join(folder, name));
  return run(process.execPath, name);
}

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "checkers-package-"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const archive = run("npm", "pack", "--silent", resolve("target/npm"));
  run("npm", "install", "--offline", "--no-audit", `./${archive}`);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("plays a game of each variant in Node, with plain data, changing no argument", () => {
  expect(runAsUser("play.js")).toMatch(/^english \w+\nturkish \w+$/);
});

test("bad input throws an Error that names the cause, and the module stays usable", () => {
  expect(runAsUser("bad-input.js")).toBe("still usable");
});

test("its declarations accept good calls and reject bad ones", () => {
  writeFileSync(
    join(folder, "typed.ts"),
    `import init, { ai_move, type Game, new_game, play } from "checkers-wasm";
     await init();
     const game: Game = new_game({ variant: "turkish" });
     play(game, ai_move(game, { level: "easy" }).move);
     // @ts-expect-error
     new_game({ variant: "chess" });`,
  );
  const options = ["--noEmit", "--strict", "--module", "nodenext", "typed.ts"];
  expect(run(resolve("node_modules/.bin/tsc"), ...options)).toBe("");
});

test("in a browser, init loads the data, retries after a failure, and plays as in Node", async ({
  page,
}) => {
  const search = `ai_move(new_game({ variant: "turkish" }), { nodes: 20000, seed: 1 })`;
  const imports = `import init, { ai_move, new_game } from "checkers-wasm";`;
  const site = join(folder, "node_modules/checkers-wasm");
  await build({
    stdin: {
      contents: `${imports} globalThis.think = () => init().then(() => ${search});`,
      resolveDir: folder,
    },
    outfile: join(site, "user.js"),
    bundle: true,
    format: "esm",
  });
  writeFileSync(join(site, "index.html"), '<script type="module" src="user.js"></script>');
  const host = await startStaticHost(site);
  try {
    await page.goto(host.url);
    await page.route("**/english.tables", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await expect(page.evaluate("think()")).rejects.toThrow(/english\.tables: status 503/);

    const inNode = `${imports} await init(); console.log(JSON.stringify(${search}));`;
    const expected = JSON.parse(run(process.execPath, "--input-type=module", "--eval", inNode));
    expect(await page.evaluate("think()")).toEqual(expected);
    expect(host.requests).toEqual(
      expect.arrayContaining(["/data/turkish.weights", "/data/turkish.tables"]),
    );
  } finally {
    await host.stop();
  }
});
