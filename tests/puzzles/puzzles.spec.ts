import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import init, { legal_moves, new_game } from "#rules";
import { begin, expectedMove, tryMove } from "../../www/play/exercise.ts";
import { dailyPuzzle } from "../../www/puzzles/collection.ts";
import { startStaticHost } from "../hosting/static-host.ts";
import { expectAccessible } from "../support/axe.ts";
import {
  announcements,
  board,
  button,
  expectFen,
  status,
  tabTo,
  typeMove,
} from "../support/page.ts";
import { seedStorage, storedTexts } from "../support/storage.ts";
import {
  enter,
  followerOf,
  openPuzzle,
  openPuzzles,
  puzzlesOf,
  shownPuzzle,
  solve,
  VARIANTS,
} from "./support.ts";

test.use({ reducedMotion: "reduce" });
test.beforeAll(() => init());

const [easiest] = puzzlesOf("english");
const heading = (page) => page.locator(".puzzle-heading");
const stored = async (page) => JSON.parse((await storedTexts(page))["checkers.puzzles"]);

function wrongMove({ variant, fen, lines }): string {
  const moves = legal_moves(new_game({ variant, fen })).map(({ notation }) => notation);
  return moves.find((notation) => !lines.some((line) => line.startsWith(`${notation} `)));
}

test("every line of every puzzle solves it, against the replies that the page makes", () => {
  for (const puzzle of VARIANTS.flatMap(puzzlesOf)) {
    for (const line of puzzle.lines) {
      let attempt = begin({ start: new_game(puzzle), lines: puzzle.lines });
      for (const [ply, notation] of line.split(" ").entries()) {
        if (ply % 2 && expectedMove(attempt).notation !== notation) throw new Error(puzzle.id);
        attempt = tryMove(attempt, { notation });
      }
      expect([attempt.flawless, expectedMove(attempt)], puzzle.id).toEqual([true, undefined]);
    }
  }
});

test("no daily puzzle comes back before all have had their day", () => {
  const puzzles = puzzlesOf("turkish");
  const days = puzzles.map((_, n) => new Date(Date.UTC(2025, 0, n + 1)).toISOString().slice(0, 10));
  expect(new Set(days.map((day) => dailyPuzzle(puzzles, day))).size).toBe(puzzles.length);
});

for (const variant of VARIANTS) {
  test(`${variant}: a solved puzzle is kept, and a harder one follows`, async ({ page }) => {
    const [first] = puzzlesOf(variant);
    const harder = followerOf(first);
    await openPuzzles(page, { variant, level: "easy" });
    await expect(status(page)).toContainText("White to play and win");
    await solve(page, first);
    await expect(status(page)).toContainText("Solved flawlessly!");
    await expect(heading(page)).toContainText(/1 of \d+ solved/);
    await button(page, "Next puzzle").click();
    await expectFen(page, harder.fen);

    await page.reload();
    await expectFen(page, harder.fen);
    await button(page, "See all").click();
    await expectAccessible(page);
    await button(page, "1, solved flawlessly").click();
    await expectFen(page, first.fen);
  });

  test(`${variant}: another winning move is accepted`, async ({ page }) => {
    const puzzle = puzzlesOf(variant).find(({ lines }) => lines.length > 1);
    await openPuzzle(page, puzzle);
    await solve(page, puzzle, { line: 1 });
    await expect(status(page)).toContainText("Solved flawlessly!");
  });
}

test("a wrong move is taken back, and hints lead to the right one", async ({ page }) => {
  const [wrong, right] = [wrongMove(easiest), easiest.lines[0].split(" ")[0]];
  await openPuzzle(page, easiest);
  await enter(page, wrong);
  await expect(status(page)).toContainText(`${wrong} does not win`);
  await expectFen(page, easiest.fen);
  await expectAccessible(page);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(`Look at ${right.split("-")[0]}.`);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(`Play ${right}.`);
  await solve(page, easiest);
  await expect(status(page)).toContainText("Solved!");
  expect((await stored(page)).data.english).toMatchObject({ solved: [easiest.id], flawless: [] });
});

test("Skip moves on from a puzzle that was tried a while ago", async ({ page }) => {
  const puzzles = puzzlesOf("english");
  const tried = [easiest, ...puzzles.slice(-10)];
  const data = tried.map(({ id }, n) => ({ id, at: Date.now() - 100 + n, result: "solved" }));
  await seedStorage(page, { "checkers.puzzles.attempts": JSON.stringify({ version: 1, data }) });
  await openPuzzle(page, easiest);
  await button(page, "Skip").click();
  await expect(board(page)).not.toHaveAttribute("data-fen", easiest.fen);
});

test("a solution that is shown does not count that day, and earns no star later", async ({
  page,
}) => {
  await page.clock.setSystemTime("2026-03-05T12:00:00Z");
  await openPuzzle(page, easiest);
  await button(page, "Solution").click();
  await expect(status(page)).toContainText("That was the solution");
  await button(page, "Analyse").click();
  await expect(page).toHaveURL(/mode=study/);
  await page.goBack();
  await solve(page, easiest);
  await expect(status(page)).toContainText("it does not count");
  await expect(heading(page)).toContainText("0 of");

  await page.clock.setSystemTime("2026-03-06T12:00:00Z");
  await page.reload();
  await solve(page, easiest);
  await expect(status(page)).toContainText("Solved!");
  await expect(heading(page)).toContainText("1 of");
});

test("a newcomer's daily puzzle is easy, and a page left open has the next day's", async ({
  page,
}) => {
  await page.clock.install({ time: new Date(2026, 2, 5, 23, 50) });
  await openPuzzles(page, { variant: "turkish" });
  await expect(heading(page)).toContainText("March 5 · Easy");
  const yesterdays = await shownPuzzle(page, "turkish");
  await page.clock.fastForward("08:00:00");
  await expect(heading(page)).toContainText("March 6 · Easy");
  await expect(board(page)).not.toHaveAttribute("data-fen", yesterdays.fen);
  await solve(page, await shownPuzzle(page, "turkish"));
  await expect(heading(page)).toContainText("1-day streak");
  expect((await stored(page)).data.turkish.days).toEqual(["2026-03-06"]);
});

test("by keyboard and screen reader, in Turkish", async ({ page }) => {
  const [puzzle] = puzzlesOf("turkish");
  await page.emulateMedia({ colorScheme: "dark" });
  await openPuzzle(page, puzzle, { lang: "tr" });
  await expect(status(page)).toContainText("Beyaz oynar ve kazanır");
  await typeMove(page, wrongMove(puzzle));
  await expect(status(page)).toContainText("kazandırmıyor");
  await tabTo(page, board(page));
  await solve(page, puzzle, { input: "keyboard" });
  await expect(status(page)).toContainText("Çözdünüz!");
  await expect(announcements(page)).toContainText("Siyah");
  await expectAccessible(page);
  await tabTo(page, button(page, "Sonraki"));
  await page.keyboard.press("Enter");
  await expect(board(page).locator(":focus")).toHaveCount(1);
  await expect(heading(page)).toContainText(/Kolay bulmaca (?!1(?!\d))/);
});

test.describe("far east of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  // The fixture is progress as a release wrote it. It is never edited: a new version adds a file.
  test("the daily puzzle follows the local date, and extends a version 1 streak", async ({
    page,
  }) => {
    const fixture = JSON.parse(readFileSync("tests/puzzles/fixtures/puzzles.v1.json", "utf8"));
    await page.clock.setSystemTime("2025-02-28T20:00:00Z");
    await seedStorage(page, { "checkers.puzzles": fixture });
    await openPuzzles(page, { variant: "english" });
    await expect(heading(page)).toContainText(/March 1 · \w+ · 2-day streak/);
    const puzzle = await shownPuzzle(page, "english");
    await solve(page, puzzle);
    await expect(heading(page)).toContainText("3-day streak");
    const { solved, flawless, days } = fixture.data.english;
    const english = {
      solved: [...solved, puzzle.id],
      flawless: [...flawless, puzzle.id],
      days: [...days, "2025-03-01"],
    };
    expect(await stored(page)).toEqual({ ...fixture, data: { ...fixture.data, english } });

    await page.clock.setSystemTime("2025-03-02T20:00:00Z");
    await page.reload();
    await expect(heading(page)).toContainText(/March 3 · \w+$/);
    expect((await shownPuzzle(page, "english")).id).not.toBe(puzzle.id);
  });
});

test("levels and rule sets are chosen on the page, and a bad link is named", async ({ page }) => {
  await openPuzzles(page, { variant: "english" });
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByRole("radio", { name: "Turkish draughts" }).check();
  await expectFen(page, puzzlesOf("turkish").find(({ level }) => level === "hard").fen);
  await page.goto("./?mode=puzzles&variant=english&puzzle=<b>x");
  await expect(page.getByText("English checkers has no puzzle “<b>x”.")).toBeVisible();
});

test("a link fetches one level, and a level that cannot be fetched says so", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(/\/(easy|medium|hard)-/.exec(request.url())?.[1]));
  const last = puzzlesOf("turkish").at(-1);
  const hard = puzzlesOf("turkish").filter(({ level }) => level === "hard");
  await openPuzzle(page, last);
  await expectFen(page, last.fen);
  await expect(heading(page)).toContainText(`0 of ${hard.length} solved`);
  await button(page, "See all").click();
  await expect(button(page, String(hard.length))).toBeInViewport();
  await page.keyboard.press("Escape");
  expect(fetched.filter(Boolean)).toEqual(["hard"]);

  await page.route("**/easy-*", (route) => route.abort(), { times: 1 });
  await page.getByRole("radio", { name: "Easy" }).click();
  await button(page, "Try again").click();
  await expectFen(page, puzzlesOf("turkish")[0].fen);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a visit to the home page is enough to solve puzzles with the host stopped", async ({
    page,
  }) => {
    const host = await startStaticHost();
    try {
      await page.goto(host.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    } finally {
      await host.stop();
    }
    await page.goto(`${host.url}?mode=puzzles&variant=english&level=easy`);
    await solve(page, easiest);
    await expect(status(page)).toContainText("Solved flawlessly!");
  });
});
