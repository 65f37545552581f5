// The board on a blank page, for what the game screen does not use.

import { expect, type Page, test } from "@playwright/test";
import { build } from "esbuild";
import init, { choices, layout, new_game, pieces } from "#rules";
import { defaultBoardSettings } from "../www/board/types.ts";
import { colourAt, expectSeen, marked, press } from "./board/harness.ts";
import { square } from "./support/page.ts";

const FEN = "W:W22:B7";

/** Events collect in `window.heard`. `onMove` waits until a test calls `window.answer`. */
async function mount(page: Page, overrides = {}) {
  await init();
  const { outputFiles } = await build({
    entryPoints: ["www/board/create.ts"],
    bundle: true,
    globalName: "library",
    outdir: "unwritten",
    write: false,
  });
  const [script, style] = [".js", ".css"].map(
    (type) => outputFiles.find(({ path }) => path.endsWith(type)).text,
  );
  await page.setViewportSize({ width: 500, height: 520 });
  await page.setContent(`<style>${style}</style><div class="board"></div>`);
  await page.addScriptTag({ content: script });

  const game = new_game({ variant: "english", fen: FEN });
  const paths = [[], ["22"], ["22", "17"], ["22", "18"]];
  const answers = Object.fromEntries(paths.map((path) => [path, choices(game, path)]));
  const view = {
    layout: layout("english"),
    position: { fen: FEN, pieces: pieces("english", FEN), lastMove: null },
    bottom: "white",
    lang: "en",
    settings: defaultBoardSettings,
    arrows: [],
    editing: false,
    still: false,
    ...overrides,
  };
  await page.evaluate(
    ([view, answers]) => {
      window.heard = [];
      const events = {
        onPress: (name) => heard.push(name),
        onMove: ({ notation }) => {
          heard.push(notation);
          return new Promise((answer) => Object.assign(window, { answer }));
        },
      };
      const host = document.querySelector(".board");
      library.createBoard(host, { ...view, choices: (path) => answers[path] }, () => events);
    },
    [view, answers],
  );
}

const heard = (page: Page) => page.evaluate(() => window.heard);

test("a move is sent once, and put back if the caller refuses it", async ({ page }) => {
  await mount(page);
  await press(page, "22", "18", "22", "17");
  expect(await heard(page)).toEqual(["22-18"]);
  await expectSeen(page, "18").toBe("white");
  await page.evaluate(() => window.answer(false));
  await expectSeen(page, "22").toBe("white");
  await press(page, "22", "17");
  expect(await heard(page)).toEqual(["22-18", "22-17"]);
});

test("while editing, presses on playable squares are reported and move nothing", async ({
  page,
}) => {
  await mount(page, { editing: true });
  await press(page, "22", "18", "7");
  await page.getByRole("gridcell", { name: "light square" }).first().click();
  await square(page, "1").press("Enter");
  expect(await heard(page)).toEqual(["22", "18", "7", "1"]);
  expect(await marked(page, "movable")).toEqual([]);
});

test("arrows of each kind are drawn, and bend along a chain", async ({ page }) => {
  const arrows = [
    { path: ["30", "23", "14"] },
    { path: ["28", "19"], kind: "other" },
    { path: ["1", "5"], kind: "mistake" },
  ];
  await mount(page, { arrows });
  for (const name of ["26", "23", "18"]) await expectSeen(page, name).toBe("mark");
  expect(await colourAt(page, "24")).toEqual({ red: 124, green: 196, blue: 255 });
  await expectSeen(page, "5", 0.15, -0.15).toBe("alert");
});
