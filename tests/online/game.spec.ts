import { expect } from "@playwright/test";
import { expectAccessible } from "../support/axe.ts";
import { shortGame } from "../support/games.ts";
import {
  announcements,
  button,
  expectFen,
  fen,
  moveList,
  player,
  resign,
  status,
  typeMove,
} from "../support/page.ts";
import { archivedGames } from "../support/storage.ts";
import {
  exchange,
  joinRoom,
  OPENING,
  openRoom,
  prompt,
  startGame,
  test,
  VARIANTS,
} from "./fixtures.ts";
import { tapWire } from "./wire.ts";

const wins = (page, color) => player(page, color).locator(".wins");

for (const variant of VARIANTS) {
  test(`${variant}: a whole game, a rematch with its offers, and the review`, async ({
    host,
    guest,
  }) => {
    const { moves, outcome, fen: last } = await shortGame(variant);
    const wire = await tapWire(host);
    await startGame(host, guest, variant);
    const start = await fen(host);
    for (const [ply, notation] of moves.entries()) {
      const mover = ply % 2 ? guest : host;
      await expect(status(mover)).toContainText("Your turn");
      await typeMove(mover, notation);
    }
    const winner = outcome.winner === "white" ? host : guest;
    await expect(status(winner)).toContainText("You win!");
    for (const page of [host, guest]) await expectFen(page, last);

    await button(host, "Next round").click();
    await expect(status(host)).toContainText("You asked for another round.");
    await expect(prompt(guest)).toContainText("Your friend wants another round.");
    await button(guest, "Next round").click();
    await expect(status(guest)).toHaveText("Your turn (White)");
    await expect(player(host, "black")).toHaveClass(/near/);
    await expect(wins(host, outcome.winner)).toHaveText("0");
    await expect(wins(host, winner === host ? "black" : "white")).toHaveText("1");

    await expect(button(guest, "Take back")).toBeDisabled();
    await exchange(guest, host, OPENING[variant].slice(0, 2));
    await button(host, "Take back").click();
    await button(prompt(guest), "Decline").click();
    await expect(status(host)).toContainText("Your friend declined the takeback.");
    await button(guest, "Take back").click();
    await button(prompt(host), "Accept").click();
    for (const page of [host, guest]) await expectFen(page, start);
    expect(
      wire.sent.map(({ type }) => type),
      "events alone kept it in step",
    ).not.toContain("sync");

    await button(host, "Offer draw").click();
    await button(prompt(guest), "Decline").click();
    await expect(status(host)).toContainText("Your friend declined the draw.");
    await button(host, "Offer draw").click();
    await expect(status(host)).toContainText("You can ask again after the next move.");
    await exchange(guest, host, OPENING[variant].slice(0, 2));
    await resign(host);
    await expect(status(guest)).toHaveText("You win! Black resigned.");

    const position = await fen(guest);
    await button(guest, "Review").click();
    await expect(guest).toHaveURL(/mode=study&game=online-[\w-]+-2/);
    await expect(guest.getByText(OPENING[variant][1]).first()).toBeVisible();
    expect(await archivedGames(guest, 2)).toMatchObject([
      { mode: "friend", you: "black", game: { fen: last, outcome } },
      { mode: "friend", you: "white", game: { fen: position, outcome: { reason: "resigned" } } },
    ]);
  });
}

test("nicknames stay text, and phrases can be muted", async ({ host, guest }) => {
  const name = "<img src=x> Şule";
  await openRoom(host);
  await host.getByLabel("Nickname").fill(name);
  await joinRoom(host, guest);
  await expect(player(guest, "white").locator("bdi")).toHaveText(name);
  await expect(guest.locator("main img")).toHaveCount(0);

  const say = async (phrase) => {
    await button(host, "Say something").click();
    await button(host, phrase).click();
    await expect(player(host, "white")).toContainText(phrase);
  };
  await say("Good luck!");
  await expect(announcements(guest)).toContainText(`${name}: Good luck!`);

  await button(guest, "Say something").click();
  await guest.getByText("Invite someone to watch").click();
  await expectAccessible(guest);
  await guest.getByLabel("Nickname").fill("Ada");
  await guest.getByLabel("Mute phrases").check();
  await guest.keyboard.press("Escape");
  await expect(player(host, "black").locator("bdi")).toHaveText("Ada");
  await say("Oops!");
  await exchange(host, guest, ["22-18"]);
  await expect(guest.locator("body")).not.toContainText("Oops!");
});

test("a clock that runs out loses the game", async ({ host, guest }) => {
  const wire = await tapWire(host);
  const clock = { seconds: 2, increment: 0 };
  wire.up = (sent) =>
    sent.type === "create" ? { ...sent, rules: { ...sent.rules, clock } } : sent;
  await startGame(host, guest);
  await exchange(host, guest, ["22-18"]);
  await expect(status(host)).toHaveText("You win! Black ran out of time.");
  await expect(player(guest, "black").getByRole("timer")).toHaveText("0:00");
  await expectAccessible(guest);
});

test("with “Dark moves first”, the creator has Black and opens", async ({ host, guest }) => {
  await host.goto("./");
  await button(host, "Settings").click();
  await host.getByLabel("Dark moves first").check();
  await startGame(host, guest);
  await expect(status(host)).toHaveText("Your turn (Black)");
  await exchange(host, guest, ["11-15", "24-20"]);
  expect(await moveList(guest)).toEqual(["11-15", "24-20"]);
});
