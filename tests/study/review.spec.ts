import { expect, test } from "@playwright/test";
import { expectAccessible } from "../support/axe.ts";
import { shortGame } from "../support/games.ts";
import {
  announcements,
  board,
  button,
  expectFen,
  move,
  openGame,
  resign,
  status,
  tabTo,
} from "../support/page.ts";
import {
  archiveCase,
  CASES,
  currentMove,
  dialog,
  downloaded,
  gameOf,
  greenPixels,
  holdBack,
  lines,
  openStudy,
  reviewed,
  tree,
  VARIANTS,
} from "./support.ts";

for (const [variant, { fen, moves }] of VARIANTS) {
  test(`${variant}: a fault is marked, explained, played through and tried again`, async ({
    page,
  }) => {
    await openStudy(page, { game: await archiveCase(page, variant) });
    await reviewed(page);
    const name = variant === "english" ? "Computer (Easy) – You" : "You – Computer (Easy)";
    await expect(page.getByRole("heading", { name })).toBeVisible();
    await expect(page.locator(".fault h2")).toContainText("Turning point");
    await button(page, "Go to the start").click();
    await expect(page.getByRole("row", { name: "White" }).getByRole("cell")).toContainText(["1"]);
    expect(await greenPixels(page)).toBe(0);

    await tabTo(page, button(page, "Next marked move"));
    await page.keyboard.press("Enter");
    const card = page.locator(".fault");
    await expect(card).toContainText(`White, 1. ${moves[0]}`);
    await expect(card).toContainText("This allows a two-for-one. Better was");
    await expect(announcements(page)).toContainText("This allows a two-for-one.");
    await expect(page.getByRole("slider")).toHaveAttribute(
      "aria-valuetext",
      /Blunder|Mistake|Inaccuracy/,
    );
    await expect.poll(() => greenPixels(page)).toBeGreaterThan(100);
    await expectAccessible(page);

    await button(card, "What follows").click();
    await expectFen(page, (await gameOf(variant, moves.slice(0, 2), fen)).fen);
    const better = (await card.locator("strong").textContent()).match(/Better was (.*)\./)[1];
    await button(card, "Better line").click();
    await expectFen(page, (await gameOf(variant, [better], fen)).fen);
    await page.keyboard.press("End");
    const line = await card.locator(".guide button").allTextContents();
    await expectFen(page, (await gameOf(variant, line, fen)).fen);
    expect(line.length).toBeGreaterThan(2);

    await button(card, "Try again from here").click();
    await expect(status(page)).toHaveText("Your turn (White)");
    await expectFen(page, fen);
    await page.goBack();
    await expect(card).toContainText("two-for-one");
  });

  test(`${variant}: a review can be cancelled and started again`, async ({ page }) => {
    const game = await shortGame(variant);
    const plies = game.moves.slice(0, 12);
    // The review waits for the engine's weights, so it cannot finish before it is cancelled.
    const release = await holdBack(page, "**/*.weights");
    await openStudy(page, { moves: plies.join(" ") });
    await button(page, "Review").click();
    await expect(page.getByRole("progressbar", { name: "Reviewing: 0 of 12" })).toBeVisible();
    await expectAccessible(page);
    await button(page, "Cancel").click();
    await expect(page.getByRole("progressbar")).toBeHidden();
    await expect(button(page, "Next move")).toBeFocused();

    release();
    await button(page, "Review").click();
    await reviewed(page);
    await expect(announcements(page)).toContainText("The review is finished.");
    await page.getByRole("slider", { name: "Evaluation graph" }).press("End");
    await expectFen(page, (await gameOf(variant, plies)).fen);
  });
}

test("a cancelled review keeps what it found, and continues from there", async ({ page }) => {
  // Only the third move has so few pieces that its review waits for the tables.
  const release = await holdBack(page, "**/*.tables");
  const { fen, moves } = CASES.english;
  await openStudy(page, { fen: fen.replace(":B", ",29:B4,"), moves: moves.join(" ") });
  await button(page, "Review").click();
  await expect(page.getByRole("progressbar", { name: "Reviewing: 2 of 3" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar", { name: "Reviewed: 2 of 3" })).toBeVisible();
  release();
  await button(page, "Continue").click();
  await reviewed(page);
});

test("a review waits for the book, whose move it would mark without it", async ({ page }) => {
  const { fen } = await gameOf("english", ["22-18", "11-15", "18x11", "8x15"]);
  const startReview = async () => {
    // A turning point is judged by nodes, so its mark is the same in every run.
    await openStudy(page, { fen, moves: "25-22", result: "black" });
    await expect(lines(page)).toContainText("Depth");
    await button(page, "Review").click();
  };
  await page.context().route("**/*.book", (route) => route.abort());
  await startReview();
  await expect(page.locator(".fault")).toContainText("Inaccuracy");

  const release = await holdBack(page, "**/*.book");
  await startReview();
  await expect(page.getByRole("progressbar", { name: "Reviewing: 0 of 1" })).toBeVisible();
  release();
  await expect(page.locator(".fault")).toContainText("no better move");
});

test("a finished game leads to its review, and is listed, exported and deleted", async ({
  page,
}) => {
  await archiveCase(page, "turkish", { mode: "friend", names: { black: "<b>Ayşe</b>" } });
  await openGame(page, { mode: "two", variant: "english" });
  await move(page, "22-18");
  await resign(page);
  await button(page, "Review").click();
  await reviewed(page);

  // Moves tried after the resignation are a variation, not more of the game.
  await button(page, "Go to the end").click();
  await expect(status(page)).toHaveText("White won");
  await move(page, "11-15");
  await expect(tree(page).getByRole("group", { name: "Variation" })).toContainText("11-15");

  await page.getByRole("link", { name: "Study: past games and tools" }).click();
  const rows = page.getByRole("listitem");
  await expect(rows).toHaveText([/Two players.*White won/]);
  await expectAccessible(page);
  const pdn = await downloaded(page, "Export all");
  expect(pdn.match(/GameType "\d+/g)).toEqual(['GameType "21', 'GameType "30']);
  expect(pdn).toContain('[White "Player"]');
  expect(pdn).toContain('[Date "2026.03.04"]');

  await button(rows.first(), /^Delete/).click();
  await button(dialog(page), "Delete").click();
  await expect(rows).toHaveCount(0);
  await page.getByRole("radio", { name: "Turkish draughts" }).check();
  await expect(rows).toHaveText([/You – <b>Ayşe<\/b>.*Lost/]);
  await rows.getByRole("link").click();
  await expect(tree(page)).toContainText(CASES.turkish.moves[0]);
});

test("a finished review is kept with its game, and opens at the turning point", async ({
  page,
}) => {
  const game = await archiveCase(page, "english");
  await openStudy(page, { game });
  await reviewed(page);
  await page.context().route("**/*.weights", (route) => route.abort());
  await openStudy(page, { game });
  await expect(page.locator(".fault")).toContainText(/Turning point.*two-for-one/);
  await expect(button(page, "Review")).toBeDisabled();
});

test("a thrown ending is named, in Turkish too", async ({ page }) => {
  await openStudy(page, { fen: "W:WK10,K11:BK19", moves: "11-16", ply: "1", lang: "tr" });
  await button(page, "İncele").click();
  await expect(page.locator(".fault")).toContainText("Büyük hata Beyaz, 1. 11-16");
  await expect(page.locator(".fault")).toContainText("kazanılmış oyun sonunu elden kaçırıyor");
});

test("a game that is not on this device is said to be missing", async ({ page }) => {
  await openStudy(page, { game: "elsewhere" });
  await expect(page.getByRole("alert")).toContainText("not among the games on this device");
});

test("the engine gives no help while an online game is on, in any tab", async ({
  page,
  context,
}) => {
  // A server would say that there is no such room.
  await page.routeWebSocket(/\/ws$/, () => {});
  await openStudy(page, { game: await archiveCase(page, "english") });
  await reviewed(page);
  await expect.poll(() => greenPixels(page)).toBeGreaterThan(100);

  const other = await context.newPage();
  await other.goto("./icon.svg");
  await other.evaluate(() => {
    const data = [{ room: "ABC234", variant: "english", heard: Date.now() }];
    localStorage.setItem("checkers.online.live", JSON.stringify({ version: 1, data }));
  });
  await page.bringToFront();
  const back = page.getByRole("link", { name: "Back to your game" });
  await expect(back).toHaveAttribute("href", /room=ABC234/);
  await expect(lines(page)).toBeHidden();
  await expect(page.locator(".review")).toBeHidden();
  await expect.poll(() => greenPixels(page)).toBe(0);
  await expectAccessible(page);

  await move(page, CASES.english.moves[1]);
  await expect(currentMove(page)).toContainText(CASES.english.moves[1]);
  await button(page, "Play on").click();
  await expect(dialog(page)).toContainText("until your online game is over");
  await page.keyboard.press("Escape");

  await other.evaluate(() => localStorage.removeItem("checkers.online.live"));
  await expect(lines(page)).toBeVisible();
  await expect(board(page)).toBeVisible();
});
