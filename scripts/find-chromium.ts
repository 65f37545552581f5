// Prints the Chromium that the tests would use. Fails if there is none.

import { existsSync } from "node:fs";
import { launchOptions } from "../tests/hosting/chromium.ts";

const path =
  launchOptions().executablePath ?? (await import("@playwright/test")).chromium.executablePath();
console.log(path);
process.exitCode = existsSync(path) ? 0 : 1;
