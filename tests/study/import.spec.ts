import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "../support/axe.ts";
import { announcements, button, expectFen, move, status } from "../support/page.ts";
import { inDatabase } from "../support/storage.ts";
import { currentMove, downloaded, gameOf, openStudy, tree, VARIANTS } from "./support.ts";

const rows = (page: Page) => page.getByRole("listitem");

function choose(page: Page, buffer: Buffer): Promise<void> {
  const file = { name: "games.pdn", mimeType: "text/plain", buffer };
  return page.locator("input[type=file]").setInputFiles(file);
}

async function paste(page: Page, text: string): Promise<void> {
  await page.locator("textarea").fill(text);
  await page.locator("form button").click();
}

async function drop(page: Page, part: string | number): Promise<void> {
  const dataTransfer = await page.evaluateHandle((content) => {
    const data = new DataTransfer();
    const bytes = typeof content === "number" ? new Uint8Array(content) : content;
    data.items.add(new File([bytes], "dropped.pdn"));
    return data;
  }, part);
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await expect(page.getByText("Drop a PDN file to open it")).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

for (const [variant, { opening, other }] of VARIANTS) {
  const [first, second, third] = opening;
  const name = variant === "english" ? "Işık – <img src=x>" : "<img src=x> – Işık";
  const annotated = `[White "<img src=x>"] [Black "Işık"]
    {Before} 1. ${first}! {<b>Bold</b> play} ${second} ({Or} 1... ${other} {quieter}) 2. ${third} *`;

  test(`${variant}: a pasted game shows its notes as text, and exports whole`, async ({ page }) => {
    await openStudy(page, { view: "import" });
    await expectAccessible(page);
    await paste(page, annotated);
    await expect(page.getByRole("heading", { name })).toBeVisible();
    await expect(tree(page).locator("q")).toHaveText([
      "Before",
      "<b>Bold</b> play",
      "Or",
      "quieter",
    ]);
    await button(page, "Next move").click();
    await expect(currentMove(page)).toContainText(`${first}!`);
    await expect(announcements(page)).toContainText("<b>Bold</b> play");
    await tree(page).getByRole("group").getByRole("button").click();
    await expectFen(page, (await gameOf(variant, [first, other])).fen);
    const shown = await tree(page).textContent();

    await button(page, "Share").click();
    const pdn = await downloaded(page, "Download PDN");
    await openStudy(page);
    await drop(page, pdn);
    await expect(tree(page)).toHaveText(shown);
    await expect(page.getByRole("heading", { name })).toBeVisible();
  });
}

test("25,000 games are listed and searched, and a bad one loses no other", async ({ page }) => {
  const games = Array.from({ length: 25_000 }, (_, index) => {
    const moves = index % 2 ? "1. e3-e4 d6-d5" : "1. 11-15 23-19";
    return `[Event "Open ${index + 1}"]\n[White "Player"]\n${moves} 1/2-1/2`;
  });
  games[2] = '[Event "Slip"]\n1. 11-15 23-19 2. 8-13 *';
  games[3] = '[GameType "20"]\n1. 32-28 *';
  games[24_001] = '[White "Şükrü Işık"]\n1. a3-a4 *';
  await openStudy(page, { view: "import" });
  await choose(page, Buffer.from(`\ufeff${games.join("\r\n\r\n")}`, "utf16le"));
  await expect(page.getByText("25,000 games; 2 with a fault").first()).toBeVisible();
  await expect(rows(page)).toHaveCount(50);
  await button(page, "Next page").click();
  await expect(rows(page).first()).toContainText("Open 51");

  const onlyBad = page.getByRole("checkbox", { name: "Only games with a fault" });
  await onlyBad.check();
  await expect(rows(page)).toHaveText([
    /Game 3, line 10, move 2 \(Black 8-13\): “8-13” is not a legal move/,
    /Game 4.*This is International draughts/,
  ]);
  await expectAccessible(page);
  await onlyBad.uncheck();

  const search = page.getByRole("searchbox");
  await search.fill("#25000");
  await expect(rows(page)).toHaveText([/Open 25000/]);
  await search.fill("nobody");
  await expect(status(page)).toHaveText("No game found");
  await search.fill("isik SUKRU");
  await expect(status(page)).toHaveText("1 game found");
  await rows(page).getByRole("link").press("Enter");
  await expect(tree(page)).toContainText("a3-a4");
  await page.goBack();
  await expect(search).toHaveValue("isik SUKRU");
  await expect(rows(page).getByRole("link")).toBeFocused();

  await drop(page, 50 * 2 ** 20 + 1);
  await expect(page.getByRole("alert")).toContainText("larger than 50 MB");
  await expect(rows(page)).toHaveCount(1);
});

test("a cancelled import leaves nothing, and takes nothing from an earlier one of the same file", async ({
  page,
}) => {
  const file = Buffer.from("1. 11-15 23-19 1-0\n\n".repeat(2_000));
  const storedParts = async () =>
    (await inDatabase(page, "checkers.collection-games", "records", "getAll")).length;
  const importAndCancel = async () => {
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (key.endsWith("/1")) {
          IDBObjectStore.prototype.put = put;
          document.querySelector(".reading button").click();
          window.hasCancelled = true;
        }
        return put.call(this, value, key);
      };
      window.hasCancelled = false;
    });
    await choose(page, file);
    await page.waitForFunction(() => window.hasCancelled);
    await expect(button(page, "Cancel")).toBeHidden();
  };
  await openStudy(page, { view: "import" });
  await importAndCancel();
  await expect.poll(storedParts).toBe(0);

  await choose(page, file);
  await expect(page.getByText("2,000 games")).toBeVisible();
  await importAndCancel();
  // Imports take turns, so once another is stored the tidying is over.
  await choose(page, Buffer.from("1. 11-15 *"));
  await expect(tree(page)).toBeVisible();
  expect(await storedParts()).toBe(5);
});

test("the moves tried on a problem are its main line, without its result", async ({ page }) => {
  await openStudy(page, { view: "import" });
  await paste(page, '[FEN "W:W28,30,31:B18,19,22."] [Result "0-1"] 0-1');
  await move(page, "30-26");
  await move(page, "19-23");
  await expect(tree(page).getByRole("button")).toHaveText([/Start/, /30-26/, /19-23/]);
  await expect(status(page)).toContainText("White to move");
});

test("a variation that cannot be played is kept as text, with its cause", async ({ page }) => {
  await openStudy(page, { view: "import" });
  await paste(page, "1. 11-15 (1. 11-20 23-19) 23-19 *");
  await expect(tree(page).locator("q")).toContainText("11-20");
  await page.getByText("Variations that cannot be played, kept as text: 1").click();
  await expect(page.getByText("“11-20” is not a legal move")).toBeVisible();
});

test("faults are worded in Turkish, and the text is kept for mending", async ({ page }) => {
  await openStudy(page, { view: "import", lang: "tr" });
  await paste(page, "merhaba");
  await expect(page.getByRole("alert")).toContainText("Oyun bulunamadı");
  const games = [
    ['[Event "a"] 1. e3-e4 e6-e4 *', "1. hamle (Siyah e6-e4): “e6-e4” kurallara uygun"],
    ['[GameType "25"] 1. c3-d4 *', "Rus daması"],
    [`[Event "c"] 1. e3-e4 ${"(1. d3-d4 ".repeat(101)}${")".repeat(101)} *`, "100 sınırını"],
    ['[Event "d"] 1. e3-e4 {açık', "yorum kapatılmamış"],
  ];
  const text = games.map(([pdn]) => pdn).join("\n\n");
  await paste(page, text);
  await expect(rows(page)).toContainText(games.map(([, cause]) => cause));
  await expect(page.locator("textarea")).toHaveValue(text);
});

test("a game whose kind is guessed from its moves is not stated as a fact", async ({ page }) => {
  await openStudy(page, { view: "import" });
  await paste(
    page,
    "1. c3-d4 f6-e5 2. d4xf6 g7xe5 3. a3-b4 e5-f4 4. e3xg5 h6xf4 5. g3xe5 d6xf4 6. b4-a3 f4-e5",
  );
  await expect(page.getByRole("alert")).toContainText("This looks like Russian draughts");
});
