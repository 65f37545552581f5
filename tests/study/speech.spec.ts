// What Study does for those who use it by keyboard and screen reader.

import { expect, test } from "@playwright/test";
import { announcements, button, expectFen, press } from "../support/page.ts";
import { currentMove, gameOf, importText, openStudy, rows, unfold } from "./support.ts";

test("marks and assessments are spoken, and their list keeps its own keys", async ({ page }) => {
  await importText(page, "1. 11-15!? $14 23-19 *");
  await button(page, "Next move").click();
  await expect(announcements(page)).toContainText("Interesting move. White is slightly better.");
  await unfold(page, "Notes");
  await expect(page.getByRole("radio", { name: "Interesting move" })).toBeChecked();
  await page.getByLabel("Assessment").press("End");
  await expect(page.getByLabel("Assessment")).toHaveValue("13");
  await expect(currentMove(page)).toContainText("11-15");
});

test("the explorer keeps the focus along a book line", async ({ page }) => {
  await openStudy(page, { view: "board", variant: "english" });
  await unfold(page, "Explorer");
  const table = page.locator("table.explorer");
  const first = table.getByRole("button").first();
  const played = await first.textContent();
  await first.press("Enter");
  await expectFen(page, (await gameOf("english", [played])).fen);
  await expect(first).not.toHaveText(played);
  await expect(first).toBeFocused();
});

test("it keeps the focus on a book move that no game has played", async ({ page }) => {
  await importText(page, "1. 11-15 23-19 *\n\n1. 9-14 22-18 *");
  await expect(rows(page)).toHaveCount(2);
  await openStudy(page, { variant: "english", fen: "B:W21-32:B1-12" });
  await unfold(page, "Explorer");
  const moves = page.locator("table.explorer").getByRole("button");
  await expect(moves).toHaveCount(7);
  await expect(page.locator("table.explorer .results")).toHaveCount(2);
  const played = await moves.nth(1).textContent();
  await moves.nth(1).press("Enter");
  await expect(moves.nth(1)).not.toHaveText(played);
  await expect(moves).toHaveCount(7);
  await expect(moves.nth(1)).toBeFocused();
});

test("the editor says what it sets up, and refuses a FEN by that game's limit", async ({
  page,
}) => {
  await openStudy(page, { view: "editor", variant: "turkish" });
  const field = page.locator("#editor-fen");
  await field.fill("W:WKc3:Bh6");
  await field.press("Enter");
  await expect(announcements(page)).toContainText(/c3.*h6/);
  await field.fill("W:W5,6,7,8,9,10,11,12,13,14,15,16,17:B1");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText(/English checkers.*12/);
});

test("a piece too many on the board is refused by the board's game, whatever the field holds", async ({
  page,
}) => {
  await openStudy(page, { view: "editor", variant: "english" });
  await page.locator("#editor-fen").fill("W:Wa2,a2:Bh6");
  await press(page, "17");
  await expect(page.getByRole("alert")).toContainText(/English checkers.*12/);
});
