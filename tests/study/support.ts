import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { expect, type Page } from "@playwright/test";
import init, { end_game, new_game, play } from "#rules";
import { board, button } from "../support/page.ts";
import { seedArchive, seedStorage } from "../support/storage.ts";

/** Short games whose first move allows a plain two-for-one, whatever the engine has learned. */
export const CASES = {
  english: {
    fen: "W:WK2,K10,K15:BK22,K26,K31",
    moves: ["15-18", "22x15x6", "2x9"],
    opening: ["22-18", "11-15", "18x11", "8x15"],
    other: "10-14",
    endings: { "Solved: White wins": "W:WK10,K11:BK19", "Solved: a draw": "W:WK30:B23" },
    squares: ["22", "10"],
  },
  turkish: {
    fen: "W:Wa2,h2,c3,d3,e3,g3,c4:Bd5,d6,a7,b7,d7,g7,h7",
    moves: ["e3-e4", "d5-d4", "d3xd5"],
    opening: ["e3-e4", "d6-d5", "a3-a4", "h6-h5"],
    other: "a6-a5",
    endings: { "Solved: Black wins": "B:Wa2:BKh8,Kg8", "Solved: a draw": "W:Wb7:Bg2" },
    squares: ["c3", "f6"],
  },
};
export const VARIANTS = Object.entries(CASES);

export async function gameOf(variant, moves, fen?) {
  await init();
  return moves.reduce((game, move) => play(game, move), new_game({ variant, fen }));
}

export async function openStudy(page: Page, query = {}): Promise<void> {
  await page.goto(`./?${new URLSearchParams({ mode: "study", ...query })}`);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
}

/** Archives the variant's short game, which White then resigned. */
export async function archiveCase(page: Page, variant, details = {}): Promise<string> {
  const { fen, moves } = CASES[variant];
  const game = end_game(await gameOf(variant, moves, fen), { winner: "black", reason: "resigned" });
  const played = { id: variant, ended: Date.UTC(2026, 2, 4, 12), mode: "computer", you: "white" };
  const data = { ...played, level: "easy", game, ...details };
  await seedStorage(page, {});
  await seedArchive(page, { version: 1, data });
  return data.id;
}

export const CLUB = `[Black "M Tinsley"][White "E Fuller"] 11-15 23-19 8-11 22-17 4-8 1-0
[Black "A Long"][White "M Tinsley"] 11-15 22-17 8-11 23-19 11-16 1/2-1/2
[Event "Slip"] 9-13 22-18 13-18 18-14 *`;

export const rows = (page: Page) => page.getByRole("listitem");
export const unfold = (page: Page, title: string) =>
  page.locator("summary", { hasText: title }).click();
export const saved = (page: Page) =>
  expect(page.locator("summary", { hasText: "Notes" })).toHaveText("Notes Saved");
export const tree = (page: Page) => page.locator(".move-tree");
export const currentMove = (page: Page) => tree(page).locator("[aria-current=true]");
export const lines = (page: Page) => page.getByRole("region", { name: "Best lines" });
export const dialog = (page: Page) => page.getByRole("dialog");

export async function reviewed(page: Page): Promise<void> {
  await expect(page.locator(".review:not(:has(progress))")).toBeVisible();
}

/** Delays the files that match, until the returned function is called. */
export async function holdBack(page: Page, pattern: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route(pattern, async (route) => {
    await released;
    // The worker that asked may have been ended meanwhile.
    await route.continue().catch(() => undefined);
  });
  return release;
}

export async function download(page: Page, name: string, extension: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  expect(extname(file.suggestedFilename())).toBe(extension);
  return readFile(await file.path());
}

export async function downloaded(page: Page, name: string): Promise<string> {
  return (await download(page, name, ".pdn")).toString();
}

export async function importText(page: Page, pdn: string): Promise<void> {
  await openStudy(page, { view: "import" });
  await page.getByLabel("PDN text").fill(pdn);
  await button(page, "Import text").click();
}

/** How much of the board is drawn in an arrow's strong green. */
export function greenPixels(page: Page): Promise<number> {
  return board(page).evaluate((grid) => {
    const canvas = grid.parentElement.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] < 100 && data[at + 1] > 200 && data[at + 2] < 180) count++;
    }
    return count;
  });
}
