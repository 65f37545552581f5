// Edits of stored games, where they meet the other features.

import { expect, type Page, test } from "@playwright/test";
import { exportProgress, importProgress, openPath } from "../support/career.ts";
import { button, typeMove } from "../support/page.ts";
import { inDatabase } from "../support/storage.ts";
import {
  archiveCase,
  CASES,
  CLUB,
  dialog,
  downloaded,
  importText,
  openStudy,
  reviewed,
  rows,
  saved,
  tree,
  unfold,
} from "./support.ts";

const goTo = (page: Page, move: string) =>
  tree(page).getByRole("button", { name: move }).first().click();

async function comment(page: Page, words: string): Promise<void> {
  await unfold(page, "Notes");
  await page.getByLabel("Comment").fill(words);
  await saved(page);
}

async function promote(page: Page): Promise<void> {
  await button(page, "Make this the main line").click();
  await saved(page);
}

async function sharedPdn(page: Page): Promise<string> {
  await button(page, "Share").click();
  return page.getByRole("textbox", { name: "PDN" }).inputValue();
}

async function setResult(page: Page, name: string): Promise<void> {
  await unfold(page, "Notes");
  await button(page, "Names and result").click();
  await dialog(page).getByRole("radio", { name }).check();
}

async function backUp(page: Page): Promise<string> {
  await openPath(page);
  return exportProgress(page);
}

async function restore(page: Page, backup: string): Promise<void> {
  await openPath(page);
  await importProgress(page, backup);
  await expect(page.getByText("Progress imported")).toBeVisible();
}

const storedReviews = async (page: Page) =>
  (await inDatabase(page, "checkers.reviews", "records", "getAll")).map(({ data }) => data);

test("notes on an ending that was taken back become a study", async ({ page }) => {
  const game = await archiveCase(page, "english");
  await openStudy(page, { game });
  await reviewed(page);
  await comment(page, "too hasty");
  await archiveCase(page, "english", { ended: Date.now() + 1 });
  await openStudy(page, { game });
  await reviewed(page);
  await expect(tree(page)).not.toContainText("too hasty");
  await openStudy(page, { collection: "studies" });
  await expect(rows(page)).toHaveCount(1);
  expect(await downloaded(page, "Export the collection")).toContain("too hasty");
});

test("such notes are saved by the list too, before the game can be deleted", async ({ page }) => {
  await openStudy(page, { game: await archiveCase(page, "english") });
  await reviewed(page);
  await comment(page, "too hasty");
  await archiveCase(page, "english", { ended: Date.now() + 1 });
  await openStudy(page, { variant: "english", q: "easy" });
  await expect(rows(page).first()).toBeVisible();
  await openStudy(page, { collection: "studies" });
  expect(await downloaded(page, "Export the collection")).toContain("too hasty");
});

test("a backup overwrites no notes, and adds nothing that is there", async ({
  page,
  browser,
  baseURL,
}) => {
  const annotate = async (device: Page, words: string) => {
    await importText(device, CLUB);
    await device.getByRole("link", { name: "A Long" }).click();
    await comment(device, words);
  };
  await annotate(page, "at home");
  const early = await backUp(page);
  await openStudy(page, { variant: "english", q: "long" });
  await rows(page).getByRole("link").click();
  await typeMove(page, "9-14");
  await saved(page);
  await restore(page, early);
  const other = await (await browser.newContext({ baseURL })).newPage();
  await annotate(other, "at the club");
  const theirs = await backUp(other);
  await other.context().close();
  await restore(page, theirs);
  await restore(page, theirs);

  await openStudy(page, { collection: "studies" });
  await expect(rows(page)).toHaveCount(1);
  expect(await downloaded(page, "Export the collection")).toMatch(/at home.*9-14/s);
  await openStudy(page, { variant: "english" });
  await page.getByRole("link", { name: "Pasted text" }).click();
  expect(await downloaded(page, "Export the collection")).toContain("at the club");
});

test("a study that was saved once outlives its later version from a backup", async ({
  page,
  browser,
  baseURL,
}) => {
  const mark = async (device: Page, name: string) => {
    await goTo(device, "22-18");
    await unfold(device, "Notes");
    await device.getByRole("radio", { name, exact: true }).check();
    await saved(device);
    return backUp(device);
  };
  // A study's number is the second in which it was first saved.
  await page.clock.setFixedTime(Date.now() - 60_000);
  await openStudy(page, { variant: "english", moves: "22-18" });
  const ours = await mark(page, "! Good move");
  const other = await (await browser.newContext({ baseURL })).newPage();
  await restore(other, ours);
  await openStudy(other, { collection: "studies" });
  await rows(other).getByRole("link").click();
  const theirs = await mark(other, "? Bad move");
  await other.context().close();
  await restore(page, theirs);

  await openStudy(page, { collection: "studies" });
  const marks = (await downloaded(page, "Export the collection")).match(/22-18[!?]/g);
  expect(marks.sort()).toEqual(["22-18!", "22-18?"]);
});

test("the result returns with its line when the promoted one is deleted", async ({ page }) => {
  await importText(page, "1. 11-15 23-19 (1... 22-18) 1-0");
  await goTo(page, "22-18");
  await promote(page);
  await button(page, "Delete from this move").click();
  const pdn = await sharedPdn(page);
  expect(pdn).toContain('[Result "1-0"]');
  expect(pdn).not.toContain("%result");
});

test("a move tried after a demoted line leaves it its result", async ({ page }) => {
  await importText(page, "1. 11-15 23-19 (1... 22-18) 1-0");
  await goTo(page, "22-18");
  await promote(page);
  await goTo(page, "23-19");
  await typeMove(page, "8-11");
  await goTo(page, "23-19");
  await promote(page);
  expect(await sharedPdn(page)).toMatch(/Result "1-0".*\(1\.\.\. 23-19 2\. 8-11\)/s);
});

test("a past game with another main line keeps its exercises and its listed result", async ({
  page,
}) => {
  const game = await archiveCase(page, "turkish");
  await openStudy(page, { game });
  await reviewed(page);
  await button(page, "Go to the start").click();
  await typeMove(page, "a2-a3");
  await promote(page);
  await openStudy(page, { game });
  const mainLines = async () => (await storedReviews(page)).map(({ moves }) => moves);
  await expect.poll(mainLines).toEqual([CASES.turkish.moves, ["a2-a3"]]);
  await page.goto("./?mode=coach&variant=turkish");
  await expect(page.getByText("1 exercise is due.")).toBeVisible();
  await openStudy(page, { variant: "turkish", result: "black" });
  await expect(rows(page)).toHaveCount(1);
});

test("a review outlives a change of the main line, and a change back", async ({ page }) => {
  const judged = async () => (await storedReviews(page))[0].judged.map(Boolean);
  const game = await archiveCase(page, "turkish");
  await openStudy(page, { game });
  await reviewed(page);
  await goTo(page, "e3-e4");
  await typeMove(page, "a7-a6");
  await promote(page);
  await page.reload();
  await expect(tree(page).getByRole("button", { name: /e3-e4.*(mistake|blunder)/i })).toBeVisible();
  await goTo(page, "d5-d4");
  await promote(page);
  await setResult(page, "Draw");
  await expect.poll(async () => (await storedReviews(page))[0].turningPly).toBeUndefined();
  expect(await judged()).toEqual([true, true, true]);
});

test("a collection that is deleted and imported again lists its edited games", async ({ page }) => {
  await importText(page, CLUB);
  await page.getByRole("link", { name: "A Long" }).click();
  await comment(page, "a note");
  await page.goBack();
  await expect(rows(page)).toHaveCount(3);
  await button(page, "Delete: Pasted text").click();
  await button(dialog(page), "Delete").click();
  await page.getByRole("link", { name: "Import games" }).click();
  await page.getByLabel("PDN text").fill(CLUB);
  await button(page, "Import text").click();
  await expect(rows(page)).toHaveCount(3);
});

test("names and a result written on a past game reach its list and the search", async ({
  page,
}) => {
  await archiveCase(page, "english");
  await openStudy(page, { variant: "english", q: "easy" });
  await rows(page).getByRole("link").click();
  await reviewed(page);
  await setResult(page, "Draw");
  await dialog(page).getByRole("textbox", { name: "Black" }).fill("Ali");
  await page.keyboard.press("Escape");
  await saved(page);
  await page.goBack();
  await expect(page.getByText("No game found").first()).toBeVisible();
  await page.getByRole("searchbox").fill("ali");
  await expect(rows(page)).toHaveText([/Ali – You.*Draw/]);
});

test("a corrected result takes the turning point out of the kept review", async ({ page }) => {
  const turningPlies = async () => (await storedReviews(page)).map(({ turningPly }) => turningPly);
  await openStudy(page, { game: await archiveCase(page, "english") });
  await reviewed(page);
  await expect.poll(turningPlies).toEqual([1]);
  await setResult(page, "Draw");
  await expect.poll(turningPlies).toEqual([undefined]);
});
