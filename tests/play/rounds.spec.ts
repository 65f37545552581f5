import { expect, test } from "@playwright/test";
import { new_game, play } from "#rules";
import { shortGame } from "../support/games.ts";
import {
  board,
  button,
  expectFen,
  fen,
  move,
  moveList,
  openGame,
  player,
  resign,
  square,
  status,
} from "../support/page.ts";

const DEVICES = {
  mouse: { viewport: { width: 844, height: 390 } },
  touch: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
};

const isAbove = async (page, upper: string, lower: string) =>
  (await square(page, upper).boundingBox()).y < (await square(page, lower).boundingBox()).y;

for (const [input, device] of Object.entries(DEVICES)) {
  test.describe(`by ${input}`, () => {
    test.use(device);

    for (const [variant, whiteHome, blackHome] of [
      ["english", "29", "4"],
      ["turkish", "a1", "a8"],
    ]) {
      test(`${variant} is played to its end, into a second round and a reload`, async ({
        page,
      }) => {
        const game = await shortGame(variant);
        const isWhiteWin = game.outcome.winner === "white";
        await openGame(page, { mode: "two", variant });
        expect(await isAbove(page, blackHome, whiteHome)).toBe(true);
        for (const notation of game.moves) await move(page, notation, input);
        await expectFen(page, game.fen);
        expect(await moveList(page)).toEqual(game.moves);
        await expect(status(page)).toContainText(
          isWhiteWin ? "Player 1 (White) wins Black has no" : "Player 2 (Black) wins White has no",
        );

        await button(page, "Next round")[input === "touch" ? "tap" : "click"]();
        await expectFen(page, game.start);
        await expect(status(page)).toHaveText("Player 2 (White) to move");
        await move(page, game.moves[0], input);
        await page.reload();
        await expectFen(page, play(new_game({ variant }), game.moves[0]).fen);
        expect(await isAbove(page, whiteHome, blackHome)).toBe(true);
        await expect(page.locator(".counters")).toContainText("Round 2");
        await expect(player(page, "black").locator(".wins")).toHaveText(isWhiteWin ? "1" : "0");
        await expect(player(page, "white").locator(".wins")).toHaveText(isWhiteWin ? "0" : "1");
      });
    }
  });
}

test("undoing a win takes back its point and its captured piece", async ({ page }) => {
  await openGame(page, { mode: "two", fen: "W:W22:B18" });
  await move(page, "22x15");
  await expect(player(page, "white")).toContainText("1 taken");
  await expect(player(page, "white").locator(".wins")).toHaveText("1");
  await button(page, "Undo").click();
  await expectFen(page, "W:W22:B18");
  await expect(player(page, "white")).toContainText("0 taken");
  await expect(player(page, "white").locator(".wins")).toHaveText("0");
});

test("two players decline a draw, agree one, and resign", async ({ page }) => {
  await openGame(page, { mode: "two" });
  await button(page, "Offer draw").click();
  await button(page, "Decline").press("Enter");
  await expect(board(page).locator(":focus")).toHaveCount(1);
  await move(page, "22-18");
  await button(page, "Offer draw").click();
  await expect(page.getByRole("alert")).toHaveText("Black offers a draw.");
  await button(page, "Accept").click();
  await expect(status(page)).toHaveText("Draw Agreed by both players.");
  await button(page, "Next round").click();
  await expect(page.locator(".counters")).toContainText("1 drawn");
  await resign(page);
  await expect(status(page)).toHaveText("Player 1 (Black) wins White resigned.");
});

test("the draw counter runs, and a repetition is named", async ({ page }) => {
  await openGame(page, { mode: "two", fen: "W:WK29,32:BK4,1" });
  const there = ["29-25", "4-8", "25-29", "8-4"];
  for (const notation of there) await move(page, notation);
  await expect(page.locator(".counters")).toContainText("2/40");
  for (const notation of there) await move(page, notation);
  await expect(status(page)).toHaveText("Draw The same position stood three times.");
});

test("touching the wrong piece explains a forced capture", async ({ page }) => {
  await openGame(page, { mode: "two", fen: "W:Wa2,d4:Bd5,e6,h7" });
  await expect(status(page)).toContainText("A capture of 2 is compulsory, from d4");
  await square(page, "a2").click();
  await expect(status(page)).toContainText("You must take 2");
  await square(page, "d4").click();
  await square(page, "d6").click();
  await button(page, "Cancel").click();
  await expect(square(page, "d4")).toHaveAccessibleName(/white man/i);
  expect(await fen(page)).toBe("W:Wa2,d4:Bd5,e6,h7");
});

test("the board flips", async ({ page }) => {
  await openGame(page, { mode: "two" });
  await button(page, "Flip board").click();
  await expect.poll(() => isAbove(page, "29", "4")).toBe(true);
  await expect(page.locator(".player.near")).toContainText("Player 2");
});
