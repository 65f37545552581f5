import { expect, test } from "@playwright/test";
import { expectAccessible } from "../support/axe.ts";
import { shortGame } from "../support/games.ts";
import {
  announcements,
  board,
  button,
  expectFen,
  move,
  moveList,
  openGame,
  status,
  tabTo,
  typeMove,
} from "../support/page.ts";

test.use({ reducedMotion: "reduce" });

test("a whole game, with its menus and dialogs, by keyboard alone", async ({ page }) => {
  const game = await shortGame("english");
  const activate = async (control) => {
    await tabTo(page, control);
    await page.keyboard.press("Enter");
  };
  await page.goto("./");
  await activate(button(page, "Menu"));
  await tabTo(page, page.getByRole("radio", { name: "Computer" }));
  await page.keyboard.press("ArrowRight");
  await activate(button(page, "Start new game"));
  await expect(page.getByRole("heading", { name: "English checkers" })).toBeFocused();

  await tabTo(page, board(page));
  for (const notation of game.moves.slice(0, 10)) await move(page, notation, "keyboard");
  await tabTo(page, page.getByRole("textbox"));
  for (const notation of game.moves.slice(10)) {
    await page.keyboard.type(`${notation}\n`);
    await expect(page.getByRole("textbox")).toBeEmpty();
  }
  await expectFen(page, game.fen);

  await activate(button(page, "Next round"));
  await expect(board(page).locator(":focus")).toHaveCount(1);
  await activate(button(page, "Resign"));
  await activate(button(page.getByRole("dialog"), "Resign"));
  await expect(status(page)).toContainText("White resigned.");
  await expect(button(page, "Next round")).toBeFocused();
});

test("a typed move is read leniently, and a bad one says why", async ({ page }) => {
  await openGame(page, { mode: "two", variant: "turkish" });
  for (const typed of ["E3 E4", "e6e5"]) await typeMove(page, typed);
  await typeMove(page, "a3-a4");
  await expect(page.getByRole("textbox")).toHaveAccessibleDescription(
    /^“a3-a4” is not allowed: you must capture\. Choose from: e4xe6xe8\.$/,
  );
  await expect(page.getByRole("textbox")).toHaveValue("a3-a4");
  await typeMove(page, "e4-e8");
  await expect.poll(() => moveList(page)).toEqual(["e3-e4", "e6-e5", "e4xe6xe8"]);
});

test("a screen reader hears captures, crowning, undo and the position", async ({ page }) => {
  await openGame(page, { mode: "two", fen: "W:W19,K32:B15,7,12" });
  await expect(status(page)).toContainText("A capture is compulsory, from 19");
  await move(page, "19x10x3");
  await expect(announcements(page)).toHaveText(
    "White moves 19 to 10 to 3. Takes 2, on 15, 7. Crowned king.",
  );
  await button(page, "Undo").click();
  await expect(announcements(page)).toContainText("One move taken back.");
  await button(page, "Read out the position").press("Enter");
  await expect(announcements(page)).toContainText(
    "White men: 19. White kings: 32. Black men: 7, 12, 15. Can move: 19.",
  );
});

for (const [colorScheme, width, height] of [
  ["light", 1000, 640],
  ["dark", 360, 640],
]) {
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test("axe-core finds nothing on any screen or dialog", async ({ page }) => {
      await openGame(page, { mode: "two", fen: "W:W22,32:B14" });
      await move(page, "22-18");
      await button(page, "Offer draw").click();
      await typeMove(page, "14-17");
      await expectAccessible(page);
      for (const name of ["Menu", "Settings", "Rules", "Resign"]) {
        await button(page, name).click();
        await expect(page.getByRole("dialog")).not.toContainText("Loading");
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      }
      await page.getByRole("link", { name: "Home" }).click();
      await expect(button(page, /^Continue/)).toBeVisible();
      await expectAccessible(page);

      await openGame(page, { mode: "computer", fen: "W:W22:B18", lang: "tr" });
      await move(page, "22x15");
      await expectAccessible(page);

      await page.evaluate(() => localStorage.setItem("checkers.settings", "{"));
      await page.goto("./?mode=nothing");
      await expect(page.getByRole("alert")).toHaveCount(2);
      await expectAccessible(page);
    });
  });
}
