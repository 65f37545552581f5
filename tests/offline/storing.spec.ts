// Storing the site on a network that fails.

import { expect } from "@playwright/test";
import { expectAccessible } from "../support/axe.ts";
import { button, expectFen, move, openGame } from "../support/page.ts";
import { expectInSettings, playAndGetReply, test, untilStored } from "./support.ts";

test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

const READY = "Ready for offline play.";

test("a first download that is cut off goes on by itself", async ({ page, host }) => {
  host.fault = (path) => (path.endsWith(".weights") ? "cut" : undefined);
  await page.goto("./");
  await expectInSettings(page, "Not ready for offline play yet");
  host.fault = () => undefined;
  await untilStored(page);
  await host.stop();
  await openGame(page, { mode: "computer", variant: "turkish", level: "easy" });
  await playAndGetReply(page, "turkish");
  await expectInSettings(page, READY);
});

test("with only the endgame tables missing, all else works offline, and they follow later", async ({
  page,
  host,
}) => {
  host.fault = (path) => (path.endsWith(".tables") ? "cut" : undefined);
  await page.goto("./");
  await untilStored(page);
  host.fault = () => "cut";
  await openGame(page, { mode: "computer", variant: "english", level: "easy" });
  await playAndGetReply(page, "english");
  await expectInSettings(page, "Not ready for offline play yet");
  host.fault = () => undefined;
  await expectInSettings(page, READY);
});

test("a cache that was cleared fills again", async ({ page, host }) => {
  await page.goto("./");
  await expectInSettings(page, READY);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await page.reload();
  await expectInSettings(page, READY);
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await openGame(page, { mode: "computer", variant: "english", level: "easy" });
  await playAndGetReply(page, "english");
});

test("Settings fetches all endgame tables, and Study has them offline", async ({ page, host }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("./");
  await untilStored(page);
  await button(page, "Settings").click();
  host.fault = (path) => (path.includes("turkish-1m1k") ? "cut" : undefined);
  await button(page, /^Download all endgame tables \(\d+\sMB\)/).click();
  await expect(page.getByRole("dialog")).toContainText("could not all be saved");
  await expectAccessible(page);
  host.fault = () => undefined;
  await button(page, /^Download all/).click();
  await expect(page.getByRole("dialog")).toContainText("All endgame tables are on this device.");
  await host.stop();
  await openGame(page, { mode: "study", fen: "W:WKa1,Kb2,Kc3:BKh8" });
  await expect(page.getByText("Solved: White wins")).toBeVisible();
  await expectInSettings(page, "All endgame tables are on this device.");
});

test.describe("before the site is stored", () => {
  test.use({ serviceWorkers: "block" });

  test("a new release is offered in place of a retry that cannot work", async ({
    page,
    host,
    nextRelease,
  }) => {
    host.fault = (path) => (/engine.*\.js$/.test(path) ? "cut" : undefined);
    await openGame(page, { mode: "computer", variant: "english", level: "easy" });
    Object.assign(host, { folder: nextRelease, fault: () => undefined });
    await move(page, "22-18");
    await button(page, "Reload").click();
    await expectFen(page, /^W:W(?!21,22,)/);
  });

  test("an engine whose download stalls gets a message and a retry", async ({ page, host }) => {
    host.fault = (path) => (/engine.*\.wasm$/.test(path) ? "stall" : undefined);
    await page.clock.install();
    await openGame(page, { mode: "computer", variant: "english", level: "easy" });
    await move(page, "22-18");
    await expect(async () => {
      await page.clock.fastForward(31_000);
      await expect(button(page, "Try again")).toBeVisible({ timeout: 1000 });
    }).toPass();
    host.fault = () => undefined;
    await button(page, "Try again").click();
    await expectFen(page, /^W/);
  });
});
