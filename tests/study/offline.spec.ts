import { expect, test } from "@playwright/test";
import { startStaticHost } from "../hosting/static-host.ts";
import { button } from "../support/page.ts";
import { lines, reviewed } from "./support.ts";

test.use({ serviceWorkers: "allow" });

test("after one visit, a game is imported, solved and reviewed with the host stopped", async ({
  page,
}) => {
  const host = await startStaticHost();
  try {
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  } finally {
    await host.stop();
  }
  await page.goto(`${host.url}?mode=study&view=import`);
  await page.getByLabel("PDN text").fill('[FEN "B:Wa2:BKg8,Kh8"] 1... g8-g7 *');
  await button(page, "Import text").click();
  await expect(lines(page)).toContainText("Solved: Black wins");
  await button(page, "Review").click();
  await reviewed(page);
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "1. g8-g7, Black wins");
});
