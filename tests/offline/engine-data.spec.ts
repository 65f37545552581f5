// What the engine fetches, and what the page says when it cannot.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, expectFen, move, openGame, status, typeMove } from "../support/page.ts";
import { playAndGetReply, test } from "./support.ts";

test.use({ reducedMotion: "reduce" });

const fetched = (host, kind: RegExp) =>
  host.requests.filter((path) => kind.test(path)).map((path) => path.split("/").at(-1));

test("without its weights the computer does not play, and says so", async ({ page, host }) => {
  host.fault = (path) => (path.endsWith(".weights") ? "cut" : undefined);
  await openGame(page, { mode: "computer", variant: "english", level: "easy" });
  await move(page, "22-18");
  await expect(page.getByRole("alert")).toContainText("The computer could not be loaded");
  host.fault = () => undefined;
  await button(page, "Try again").click();
  await expectFen(page, /^W/);
  expect(fetched(host, /\.(book|tables|ending)$/)).toEqual([]);
});

test("without its tables it plays on, says so, and asks for them again", async ({ page, host }) => {
  host.fault = (path) => (path.endsWith(".tables") ? "cut" : undefined);
  await openGame(page, { mode: "computer", variant: "english", level: "19" });
  await playAndGetReply(page, "english");
  await expect(page.getByRole("alert")).toContainText("endgame tables did not load");
  host.fault = () => undefined;
  await playAndGetReply(page, "english");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Study fetches only the endings that a position needs, and only once", async ({
  page,
  host,
}) => {
  for (const _visit of [1, 2]) {
    await openGame(page, { mode: "study", fen: "W:WK29,K30,K31:BK1,K5" });
    await expect(page.getByText("Solved: White wins")).toBeVisible();
  }
  expect(fetched(host, /\.ending$/)).toEqual(["english-0m3k-0m2k.ending"]);
});

test("no move waits for the endings", async ({ page, host }) => {
  host.fault = (path) => (path.includes("/endings/") ? "stall" : undefined);
  await openGame(page, { mode: "computer", fen: "W:WK29,K30,K31:BK1,K5", level: "19" });
  await playAndGetReply(page, "english");
  await expect.poll(() => fetched(host, /\/endings\//)).toEqual(["index.json"]);
  await playAndGetReply(page, "english");
});

test("a book that never comes holds up no move", async ({ page, host }) => {
  host.fault = (path) => (path.endsWith(".book") ? "stall" : undefined);
  await openGame(page, { mode: "computer", variant: "english", level: "19" });
  await playAndGetReply(page, "english");
  await playAndGetReply(page, "english");
  expect(fetched(host, /\.book$/)).toHaveLength(1);
});

test.describe(() => {
  // The service worker would ask for the book too, at moments of its own.
  test.use({ serviceWorkers: "block" });

  test("Study does not ask for a failed file at every turn of its search, and the notice ends with it", async ({
    page,
    host,
  }) => {
    const mayRetryFrom = Date.now() + 10_000;
    let earlyRequests = 0;
    host.fault = (path) => {
      if (!path.endsWith(".book")) return undefined;
      if (Date.now() < mayRetryFrom) earlyRequests++;
      return "cut";
    };
    await openGame(page, { mode: "study", view: "board", variant: "english" });
    await expect(page.getByRole("alert")).toContainText("opening book");
    const asked = earlyRequests;
    await expect(page.getByText(/Depth (19|[2-9]\d)/)).toBeVisible();
    expect(earlyRequests).toBe(asked);
    await page.locator(".top-bar .logo").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test("a result without a distance names the move limit, and the search goes on", async ({
  page,
}) => {
  await openGame(page, { mode: "study", fen: "W:WK29,K30,K31:BK1,K5" });
  await expect(page.getByText("Solved: White wins")).toBeVisible();
  await typeMove(page, "29-25");
  await expect(page.getByText("That is without the move limit")).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, "Go on")).toBeVisible();
});

test("a hint that fails in the endings course can be asked for again", async ({ page, host }) => {
  host.fault = (path) => (path.endsWith(".solved") ? "cut" : undefined);
  await openGame(page, { mode: "coach", variant: "english", ending: "second_position" });
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("could not be loaded");
  host.fault = () => undefined;
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Try ");
});

test("endings are kept under the digest of those shipped, and others are dropped", async ({
  page,
  host,
}) => {
  const digest = createHash("sha256");
  for (const name of readdirSync("dist/endings").sort()) {
    if (name.endsWith(".ending")) digest.update(readFileSync(`dist/endings/${name}`));
  }
  const prefix = `checkers-endings ${host.url} `;
  await page.goto("./");
  await page.evaluate((name) => caches.open(name).then(() => {}), `${prefix}earlier`);
  await openGame(page, { mode: "study", fen: "W:WK29,K30,K31:BK1,K5" });
  await expect(page.getByText("Solved: White wins")).toBeVisible();
  const names = await page.evaluate(() => caches.keys());
  expect(names.filter((name) => name.startsWith(prefix))).toEqual([
    prefix + digest.digest("hex").slice(0, 8),
  ]);
});
