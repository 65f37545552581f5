// Renders the icons in www/offline/public from icon.svg: node scripts/run.js scripts/pictures.ts

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/hosting/chromium.ts";

const FOLDER = "www/offline/public";

const icon = await readFile(`${FOLDER}/icon.svg`, "utf8");
/** Launchers cut their own shape from this one, so the board runs to the edge around a smaller piece. */
const maskable = icon
  .replace('viewBox="0 0 64 64"', 'viewBox="-4 -4 72 72"')
  .replace(/<rect width[^>]+>/, '<path d="M-4-4h72v72H-4z" fill="#e9cf9f"/>')
  .replace(/<path d="M32 0[^"]+"/, '<path d="M32-4h36v36H-4v36h36z"');

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const [name, size, svg] of [
  ["icon-192", 192, icon],
  ["icon-512", 512, icon],
  ["icon-maskable", 512, maskable],
] as const) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}
await browser.close();
