// Ports for servers that must be told theirs before they start, or that start again on the same one.

import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

/** Below those that the system hands out by itself. One of those could go to any socket while the server is down. */
const [FIRST_PORT, PORTS] = [20_000, 12_000];
/** Playwright's workers each keep to their own ports. */
const LANES = 16;
const LANE = Number(process.env.TEST_PARALLEL_INDEX ?? 0) % LANES;
const ATTEMPTS = 100;

async function isFree(port: number): Promise<boolean> {
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch {
    return false;
  }
  await once(server.close(), "close");
  return true;
}

export async function sparePort(): Promise<number> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const port = FIRST_PORT + randomInt(PORTS / LANES) * LANES + LANE;
    if (await isFree(port)) return port;
  }
  throw new Error("No port on loopback is free");
}
