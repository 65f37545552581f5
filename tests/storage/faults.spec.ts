import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { button, expectFen, fen, move, moveList, openGame, status } from "../support/page.ts";
import { archivedGames, seedStorage, storedTexts } from "../support/storage.ts";

const DAMAGE = {
  "text cut short": (text) => text.slice(0, 40),
  "a field of the wrong type": (text) => text.replace('"round":1', '"round":"1"'),
  "an illegal move": (text) => text.replace("22-18", "22-15"),
  "a result that never happened": (text) =>
    text.replace('"outcome":null', '"outcome":{"winner":"white","reason":"no_pieces"}'),
};

test("a damaged game is kept aside and reported, and a new one is saved", async ({ page }) => {
  await openGame(page, { mode: "two" });
  for (const [name, damage] of Object.entries(DAMAGE)) {
    await test.step(name, async () => {
      await move(page, "22-18");
      const key = `checkers.match.${await page.evaluate(() => history.state.match)}`;
      const damaged = damage((await storedTexts(page))[key]);
      await page.evaluate((entry) => localStorage.setItem(...entry), [key, damaged]);
      await page.reload();
      await expect(page.getByRole("alert")).toContainText("damaged");
      const aside = Object.entries(await storedTexts(page)).filter(([name]) => /aside/.test(name));
      expect(aside.map(([, kept]) => kept)).toContain(damaged);
    });
  }
});

test("newer data is reported, can be saved, and is never written over", async ({ page }) => {
  const newer = '{"version":2,"data":{"theme":"marble"}}';
  await seedStorage(page, { "checkers.settings": newer });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("newer version");
  await page.getByRole("radio", { name: "Hard" }).check();
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  expect(await storedTexts(page)).toEqual({ "checkers.settings": newer });

  const [copy] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save a copy").click(),
  ]);
  expect(JSON.parse(await readFile(await copy.path(), "utf8"))[0].text).toBe(newer);
});

const REFUSALS = {
  blocked: () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [name, refuse] of Object.entries(REFUSALS)) {
  test(`with storage ${name} the game says so, and plays`, async ({ page }) => {
    await page.addInitScript(refuse);
    await openGame(page, { mode: "two", fen: "W:W22:B14" });
    await expect(page.getByRole("alert")).toContainText("not saving");
    await button(page, "Dismiss").click();
    await move(page, "22-18");
    await page.getByRole("link", { name: "Home" }).click();
    await button(page, /^Continue/).click();
    await move(page, "14x23");
    await button(page, "Next round").click();
    await expect(status(page)).toHaveText("Player 2 (White) to move");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("two tabs keep their own games, and follow each other in a shared one", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await openGame(other, { mode: "two" });
  await openGame(page, { mode: "two" });
  await move(other, "24-20");
  await move(page, "22-18");
  await other.reload();
  await expect.poll(() => moveList(other)).toEqual(["24-20"]);

  await button(other, "Menu").click();
  await button(other, /^Continue/).click();
  await expectFen(other, await fen(page));
  await move(other, "9-13");
  await expect.poll(() => moveList(page)).toEqual(["22-18", "9-13"]);
});

test("a finished game is archived once", async ({ page }) => {
  await openGame(page, { mode: "computer", fen: "W:W22:B18", level: "hard" });
  await move(page, "22x15");
  const [first] = await archivedGames(page, 1);
  expect(first).toMatchObject({ mode: "computer", level: "hard", you: "white" });
  expect(first.game.moves).toEqual(["22x15"]);
  await page.reload();
  await button(page, "Review").click();
  await expect(page).toHaveURL(/mode=study/);
  expect(await archivedGames(page, 1)).toEqual([first]);
});
