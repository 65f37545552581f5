import { expect, test } from "@playwright/test";
import { expectAccessible } from "../support/axe.ts";
import { exportProgress, importProgress, openPath } from "../support/career.ts";
import { announcements, button, expectFen, press, status, typeMove } from "../support/page.ts";
import {
  archiveCase,
  CASES,
  CLUB,
  currentMove,
  dialog,
  downloaded,
  gameOf,
  importText,
  openStudy,
  reviewed,
  rows,
  saved,
  tree,
  unfold,
} from "./support.ts";

test("edits of an imported game save themselves, and travel in its export and the backup", async ({
  page,
  browser,
  baseURL,
}) => {
  await importText(page, CLUB);
  await page.getByRole("link", { name: "M Tinsley – E Fuller" }).click();
  await typeMove(page, "9-14");
  await unfold(page, "Notes");
  await page.getByLabel("Comment").fill("Şık <b>try</b>");
  await page.getByRole("radio", { name: "!?" }).check();
  await page.getByLabel("Assessment").selectOption("+= White is slightly better");
  await page.getByRole("checkbox", { name: "Draw arrows" }).check();
  await press(page, "22");
  await press(page, "18");
  await expect(announcements(page)).toContainText("Arrow from 22 to 18.");
  await expectAccessible(page);
  await button(page, "Names and result").click();
  await dialog(page).getByLabel("Event").fill("Cedar Point");
  await dialog(page).getByRole("radio", { name: "Draw" }).check();
  await page.keyboard.press("Escape");
  await saved(page);
  await expect(page).toHaveURL(/line=9-14/);
  await page.reload();
  await expect(currentMove(page)).toContainText("9-14!? +=");

  await page.goBack();
  await expect(rows(page).first()).toContainText(/Cedar Point.*Old Fourteenth.*Draw/);
  const pdn = await downloaded(page, "Export the collection");
  expect(pdn).toContain("(1. 9-14!? $14 {[%cal G2218] Şık <b>try</b>})");
  expect(pdn).toContain("13-18 18-14");

  await openPath(page);
  const backup = await exportProgress(page);
  const other = await (await browser.newContext({ baseURL })).newPage();
  await openPath(other);
  await importProgress(other, backup);
  await expect(other.getByText("Progress imported")).toBeVisible();
  await openStudy(other, { variant: "english", q: "cedar" });
  await rows(other).getByRole("link").click();
  await expect(tree(other)).toContainText("Şık <b>try</b>");
  await other.context().close();
});

test("games are found by names, opening and moves, and the filters survive Back", async ({
  page,
}) => {
  await archiveCase(page, "english");
  await importText(page, CLUB);
  await expect(rows(page)).toHaveCount(3);
  await openStudy(page, { variant: "english" });
  await expect(rows(page)).toHaveText([/Computer/, /Pasted text 3 games/]);
  const search = page.getByRole("searchbox");
  for (const [typed, found] of [
    ["Tinsley, Fuller", [/Fuller/]],
    ["glasgow", [/Long/]],
    [CASES.english.fen, [/Computer/]],
    ["11-15 23-19 8-11 22-17", [/Fuller/, /Long/]],
  ]) {
    await search.fill(typed);
    await expect(rows(page)).toHaveText(found);
  }
  await page.getByLabel("Result").selectOption("Draw");
  await expect(rows(page)).toHaveText([/Long/]);
  await expectAccessible(page);
  await rows(page).getByRole("link").click();
  await expect(currentMove(page)).toContainText("23-19");
  await page.goBack();
  await expect(search).toHaveValue("11-15 23-19 8-11 22-17");
  await expect(rows(page)).toHaveText([/Long/]);
  await search.fill("11-18");
  await expect(page.getByRole("alert").first()).toContainText("“11-18” is not a legal move");
});

test("the explorer gives the collections' moves and the opening's name", async ({ page }) => {
  await importText(page, CLUB);
  await expect(rows(page)).toHaveCount(3);
  // White starts here, and finds the games that Black started.
  await openStudy(page, { moves: "22-18 10-14 25-22 11-16", ply: "4" });
  await unfold(page, "Explorer");
  const played = page.locator(".explorer tbody tr:has(.results)");
  await expect(played).toHaveCount(2);
  await expect(played.filter({ hasText: "29-25" }).locator(".results")).toHaveText("0 0 1");
  await expectAccessible(page);
  await button(played, "29-25").click();
  await expect(page.locator("summary", { hasText: "Explorer" })).toContainText("Old Fourteenth");
});

test("the explorer gives the book's values, from White's side", async ({ page }) => {
  await openStudy(page, { variant: "english", fen: "B:W21-32:B1-12" });
  await unfold(page, "Explorer");
  const cells = page.locator(".explorer tbody td:first-of-type");
  await expect(cells).toHaveText(Array(7).fill(/^[+−]?0\.\d\d$/));
  // Black's best move comes first, and leaves White the least.
  const values = (await cells.allTextContents()).map((text) => Number(text.replace("−", "-")));
  expect(values).toEqual([...values].sort((one, other) => one - other));
  expect(values[0]).toBeLessThan(values[6]);
});

test("a game with a bad move opens up to it, and its collection can be deleted", async ({
  page,
}) => {
  await importText(page, CLUB);
  await page.getByRole("link", { name: "Slip" }).click();
  await expect(page.getByText("opens only up to a bad move")).toContainText("“13-18”");
  await button(page, "Go to the end").click();
  await expect(currentMove(page)).toContainText("22-18");
  await page.goBack();
  await button(page, "Delete: Pasted text").click();
  await button(dialog(page), "Delete").click();
  await expect(page.getByText("Files that you import")).toBeVisible();
});

test("promoting a variation, and the old line back, keeps the result and the comments", async ({
  page,
}) => {
  await importText(page, "1. 11-15 23-19 ({Or} 1... 22-18 {sharp}) 1-0");
  const promote = async (move: string) => {
    await tree(page).getByRole("button", { name: move }).click();
    await button(page, "Make this the main line").click();
    await saved(page);
    await button(page, "Share").click();
    const pdn = await page.getByRole("textbox", { name: "PDN" }).inputValue();
    await page.reload();
    return pdn;
  };
  expect(await promote("22-18")).toMatch(/Result "\*".*\{Or\}.*\{sharp\}/s);
  expect(await promote("23-19")).toMatch(/Result "1-0".*\{Or\}.*\{sharp\}/s);
});

test("a note makes a board a study, and a second tab's edit overwrites nothing", async ({
  page,
  context,
}) => {
  await openStudy(page, { moves: "e3-e4", ply: "1" });
  await unfold(page, "Notes");
  await page.getByLabel("Comment").fill("first");
  await expect(page).toHaveURL(/collection=studies/);
  await saved(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await typeMove(other, "d6-d5");
  await saved(other);
  await other.close();
  await page.getByLabel("Comment").fill("second");
  await saved(page);
  await openStudy(page, { collection: "studies" });
  await expect(rows(page)).toHaveCount(2);
  expect(await downloaded(page, "Export the collection")).toMatch(/second.*d6-d5/s);
  await button(rows(page).first(), /^Delete/).click();
  await button(dialog(page), "Delete").click();
  await expect(rows(page)).toHaveCount(1);
});

test("a variation of a past game is kept", async ({ page }) => {
  const game = await archiveCase(page, "turkish");
  await openStudy(page, { game, ply: "0" });
  await reviewed(page);
  await button(page, "Go to the start").click();
  await typeMove(page, "a2-a3");
  await saved(page);
  await openStudy(page, { game });
  await expect(tree(page).getByRole("group", { name: "Variation" })).toContainText("a2-a3");
});

test("on full storage an edit is said not to be saved, and lasts while the tab does", async ({
  page,
}) => {
  await importText(page, CLUB);
  await page.getByRole("link", { name: "A Long" }).click();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await typeMove(page, "9-14");
  await expect(page.getByText("Not saved")).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: "A Long" }).click();
  await expect(tree(page)).toContainText("9-14");
});

test("a game of 10,000 plies is drawn a stretch at a time", async ({ page }) => {
  const fen = "W:WK1,K2:BK32";
  await importText(page, `[FEN "${fen}"] ${"1-5 32-28 5-1 28-32 ".repeat(2500)}`);
  await button(page, "Go to the end").click();
  await expect(currentMove(page)).toContainText("28-32");
  await page.keyboard.press("ArrowLeft");
  await expectFen(page, (await gameOf("english", ["1-5", "32-28", "5-1"], fen)).fen);
  await expect(status(page)).toHaveText("Black to move");
  expect(await tree(page).getByRole("button").count()).toBeLessThan(400);
  await button(page, "Earlier moves").click();
  await button(page, "Earlier moves").click();
  await expect(button(page, "Later moves")).toBeAttached();
});
