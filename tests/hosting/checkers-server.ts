import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** All tests come from one address. */
const NO_LIMITS = ["--rooms-per-minute", "100000", "--guesses-per-minute", "100000"];

/** Runs `checkers serve` on a free port, with an empty database. */
export async function startCheckersServer(binary: string) {
  const folder = await mkdtemp(join(tmpdir(), "checkers-server-"));
  const options = ["--listen", "127.0.0.1:0", "--database", join(folder, "rooms.sqlite")];
  const server = spawn(binary, ["serve", ...options, ...NO_LIMITS], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");

  const url = await new Promise<string>((announced, failed) => {
    exited.then(([code]) => failed(new Error(`${binary} serve exited with ${code}`)), failed);
    createInterface(server.stdout).on("line", (line) => {
      const address = line.match(/http:\/\/127\.0\.0\.1:\d+/);
      if (address) announced(`${address[0]}/`);
    });
  });

  async function stop(): Promise<void> {
    server.kill();
    await exited;
    await rm(folder, { recursive: true });
  }
  return { url, stop };
}
