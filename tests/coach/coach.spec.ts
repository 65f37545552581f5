import { expect, type Page, test } from "@playwright/test";
import init, { legal_moves, new_game, play } from "#rules";
import { archiveCase, VARIANTS } from "../study/support.ts";
import { expectAccessible } from "../support/axe.ts";
import { board, button, expectFen, fen, status, typeMove } from "../support/page.ts";

test.use({ reducedMotion: "reduce" });

const openCoach = (page: Page, query) =>
  page.goto(`./?${new URLSearchParams({ mode: "coach", ...query })}`);

async function followHint(page: Page): Promise<void> {
  const before = await fen(page);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Try ");
  await typeMove(page, (await status(page).textContent()).match(/Try (.*)\./)[1]);
  await expect(board(page)).not.toHaveAttribute("data-fen", before);
}

for (const [variant, { fen: start, moves }] of VARIANTS) {
  test(`${variant}: a mistake comes back, and at growing intervals`, async ({ page }) => {
    const practise = async () => {
      await page.getByRole("link", { name: "Practise" }).click();
      await expectFen(page, start);
    };
    await page.clock.setSystemTime("2026-03-05T12:00:00Z");
    await archiveCase(page, variant);
    await openCoach(page, { variant });
    await expect(page.getByText("1 exercise is due.")).toBeVisible();
    await expect(page.getByRole("row", { name: "Mar 2" })).toHaveText(/0 · 0 · 1\s*1$/);
    await expect(page.getByText("overlooking shots")).toBeVisible();
    await expect(page.getByRole("link", { name: "Open its lesson" })).toHaveAttribute(
      "href",
      /#shot$/,
    );
    await expectAccessible(page);

    await practise();
    await expect(status(page)).toContainText(`In the game you played ${moves[0]}.`);
    await typeMove(page, moves[0]);
    await expect(status(page)).toContainText("is not the answer");
    await expectAccessible(page);
    await button(page, "Hint").click();
    await button(page, "Hint").click();
    const better = (await status(page).textContent()).match(/Better was (.*)\./)[1];
    await typeMove(page, better);
    await expect(status(page)).toContainText("It comes back tomorrow");
    await button(page, "Finish").click();
    await expect(page.getByText("due on March 6")).toBeVisible();

    for (const [day, next] of [
      [6, 7],
      [7, 9],
    ]) {
      await page.clock.setSystemTime(`2026-03-0${day}T12:00:00Z`);
      await page.reload();
      await practise();
      await typeMove(page, better);
      await expect(status(page)).toContainText("Right!");
      await button(page, "Finish").click();
      await expect(page.getByText(`due on March ${next}`)).toBeVisible();
    }
  });
}

test("an ending is won by its hints, against the defence, and stays won", async ({ page }) => {
  await openCoach(page, { variant: "turkish" });
  await expect(page.getByText("Finish a game")).toBeVisible();
  await page.getByRole("link", { name: "Two kings against one" }).click();
  await expect(status(page)).toContainText("White to play and win");
  await expectAccessible(page);
  while (!/:B$/.test(await fen(page))) {
    await followHint(page);
    await expectFen(page, /^W|:B$/);
  }
  await expect(status(page)).toContainText("You won the ending!");
  await page.goBack();
  await expect(page.getByRole("link", { name: "Two kings against one" })).toContainText("Won");
});

for (const [variant, ending] of [
  ["english", "second_position"],
  ["english", "third_position"],
  ["english", "fourth_position"],
  ["turkish", "three_kings_against_one"],
]) {
  test(`${ending} is judged exactly to its end, through the larger tables`, async ({ page }) => {
    test.slow();
    await openCoach(page, { variant, ending });
    await expect(status(page)).toContainText("to play and win");
    do {
      await followHint(page);
      await expect(status(page)).toContainText(/Still winning(?!,)|You won the ending!/);
    } while (!(await status(page).textContent()).includes("You won"));
  });
}

test("a move that gives First Position away is told at once, and taken back", async ({ page }) => {
  await openCoach(page, { variant: "english", ending: "first_position" });
  const start = "W:WK19,K23:B12,K28";
  await expectFen(page, start);
  await typeMove(page, "19-16");
  await expect(status(page)).toContainText("19-16 gives the win away");
  await page.reload();
  await expect(status(page)).toContainText("19-16 gives the win away");
  await button(page, "Undo").click();
  await expectFen(page, start);
  await typeMove(page, "23-27");
  await expect(status(page)).toContainText("Still winning");
  await expectFen(page, /^W:WK19,K27/);

  await openCoach(page, { ending: "fifth" });
  await expect(page.getByRole("alert")).toContainText("“fifth” is not a value for “ending”");
});

for (const [ending, slip] of Object.entries({ second_position: "6-9", fourth_position: "21-25" })) {
  test(`${ending}, beyond the tables, is judged exactly from its first move`, async ({ page }) => {
    await openCoach(page, { variant: "english", ending });
    await expectFen(page, /^B/);
    await typeMove(page, slip);
    await expect(status(page)).toContainText(`${slip} gives the win away`);
    await button(page, "Undo").click();
    await expectFen(page, /^B/);
    await followHint(page);
    await expect(status(page)).toContainText("Still winning");
  });
}

test("a won ending is not called won once its moves have run out", async ({ page }) => {
  await init();
  let game = new_game({ variant: "english", rules: "tournament", fen: "W:WK22,K23,K24:BK1,K5" });
  const seen = new Set<string>();
  const isIdle = (next) =>
    !seen.has(next.fen) &&
    legal_moves(next).every(({ notation }) => notation.includes("-")) &&
    [...next.fen.split(":")[1].matchAll(/\d+/g)].every(([square]) => Number(square) > 16) &&
    [...next.fen.split(":")[2].matchAll(/\d+/g)].every(([square]) => Number(square) < 13);
  while (game.moves.length < 77) {
    game = legal_moves(game)
      .map(({ notation }) => play(game, notation))
      .find(isIdle);
    seen.add(game.fen);
  }
  await openCoach(page, { variant: "english", ending: "three_kings_against_two" });
  await expect(board(page)).toBeVisible();
  await page.evaluate((moves) => history.replaceState({ ...history.state, moves }, ""), game.moves);
  await page.reload();
  await expect(status(page)).toContainText("gives the win away");
  await expect(status(page)).toContainText("It is now a draw");
});

test("three kings beat two in just as many moves as the best defence can last", async ({
  page,
}) => {
  await openCoach(page, { variant: "english", ending: "three_kings_against_two" });
  // The solver gives 22 plies, of which the last is the defender's capture.
  for (let moves = 0; moves < 11; moves++) {
    await expectFen(page, /^W:WK\d+,K\d+,K\d+:BK\d+,K\d+$/);
    await followHint(page);
    await expect(status(page)).toContainText("Still winning");
  }
  await expectFen(page, /^W:WK\d+(,K\d+)?:/);
});
