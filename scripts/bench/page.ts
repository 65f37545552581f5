// The page's figures: how soon it can be played, and how freely its main thread runs.

import { type Browser, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../../tests/hosting/chromium.ts";
import { BYTE_BUDGET, type FirstMove, openOnSlowPhone } from "../../tests/hosting/first-move.ts";
import { startStaticHost } from "../../tests/hosting/static-host.ts";
import { measureMainThread } from "./main-thread.ts";

const VISITS = 5;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
const seconds = (ms = Number.NaN): string => `${(ms / 1000).toFixed(2)} s`;

/** Runs `work` as a first visit: with no cache, storage or service worker. */
async function visit<T>(browser: Browser, work: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage(PHONE);
  try {
    return await work(page);
  } finally {
    await page.close();
  }
}

async function reportStart(browser: Browser, url: string): Promise<void> {
  const visits: FirstMove[] = [];
  while (visits.length < VISITS) {
    visits.push(await visit(browser, (page) => openOnSlowPhone(page, url)));
  }
  const heaviest = visits.reduce((a, b) => (b.bytes > a.bytes ? b : a));
  console.log(
    `Bytes before the first move, with Brotli: ${kilobytes(heaviest.bytes)}`,
    `(target ${kilobytes(BYTE_BUDGET)})`,
  );
  for (const { path, bytes } of heaviest.files.toSorted((a, b) => b.bytes - a.bytes)) {
    console.log(`${kilobytes(bytes).padStart(10)}  ${path}`);
  }
  const times = visits.map(({ ms }) => ms).sort((a, b) => a - b);
  console.log(
    `Time to the first move at 1.6 Mbit/s, 150 ms, CPU slowed 4x: ${seconds(times[VISITS >> 1])}`,
    `(median of ${VISITS}, ${seconds(times[0])} to ${seconds(times.at(-1))}; target under 2 s)`,
  );
}

async function reportMainThread(browser: Browser, url: string): Promise<void> {
  for (const variant of ["english", "turkish"]) {
    const game = `${url}?mode=computer&level=hard&variant=${variant}`;
    const phases = await visit(browser, (page) => measureMainThread(page, game));
    console.log(`Main thread, ${variant} against Hard (targets: no long task, no idle drawing)`);
    console.table(phases);
  }
}

const host = await startStaticHost();
const browser = await chromium.launch(launchOptions());
try {
  console.log(`Chromium ${browser.version()}, 390x844 at 2x, drawing without a GPU`);
  await reportStart(browser, `${host.url}?mode=computer`);
  await reportMainThread(browser, host.url);
} finally {
  await browser.close();
  await host.stop();
}
