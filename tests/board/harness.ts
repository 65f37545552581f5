import { expect, type Page } from "@playwright/test";
import { openGame, square } from "../support/page.ts";

export function open(page: Page, variant: string, fen?: string, lang = "en") {
  return openGame(page, { mode: "two", variant, lang, ...(fen && { fen }) });
}

export async function press(page: Page, ...names: string[]) {
  for (const name of names) await square(page, name).click({ force: true });
}

export function marked(page: Page, mark: "movable" | "held" | "step" | "end") {
  return page
    .locator(`[data-mark=${mark}]`)
    .evaluateAll((cells) => cells.map((each) => each.getAttribute("data-square")).sort());
}

export async function centreOf(page: Page, name: string) {
  const box = await square(page, name).boundingBox();
  if (!box) throw new Error(`Square ${name} is not on the screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Leaves the button down, so that a test can look at the piece in the air. */
export async function carry(page: Page, from: string, to: string) {
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
}

export async function drag(page: Page, from: string, to: string) {
  await carry(page, from, to);
  await page.mouse.up();
}

/** The canvas's colour in a square, `dx` and `dy` squares from its centre. */
export function colourAt(page: Page, name: string, dx = 0, dy = 0) {
  return square(page, name).evaluate(
    (element, [dx, dy]) => {
      const canvas = element.closest(".board").querySelector("canvas");
      const [frame, box] = [canvas.getBoundingClientRect(), element.getBoundingClientRect()];
      const ratio = canvas.width / frame.width;
      const x = (box.left - frame.left + box.width * (0.5 + dx)) * ratio;
      const y = (box.top - frame.top + box.height * (0.5 + dy)) * ratio;
      const [red, green, blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
      return { red, green, blue };
    },
    [dx, dy],
  );
}

/** What the middle of a square looks like, told from the pixels. */
export async function seenOn(page: Page, name: string, dx = 0, dy = 0) {
  const { red, green, blue } = await colourAt(page, name, dx, dy);
  if (red < 90 && green < 90) return "black";
  if (red > 215 && blue > 185) return "white";
  if (red > 220 && green > 160 && blue < 85) return "gold";
  if (green > 220 && red < 150) return "mark";
  if (red > 240 && green < 125) return "alert";
  return "wood";
}

export function expectSeen(page: Page, name: string, dx = 0, dy = 0) {
  return expect.poll(() => seenOn(page, name, dx, dy));
}
