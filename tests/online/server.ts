// A real `checkers serve` on a free port, with a database of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { sparePort } from "../../scripts/spare-port.ts";

const BINARY = process.env.CHECKERS_SERVER;
export const hasServer = Boolean(BINARY) && BINARY !== "static";

export class Server {
  url = "";
  private readonly folder = mkdtempSync(join(tmpdir(), "checkers-"));
  private process;

  constructor(private readonly flags: string[]) {}

  /** After a `kill`, starts again at the same address with the same database. */
  async start(flags = this.flags) {
    const listen = this.url ? new URL(this.url).host : `127.0.0.1:${await sparePort()}`;
    const database = join(this.folder, "rooms.sqlite");
    const args = ["serve", "--listen", listen, "--database", database, "--site", "dist", ...flags];
    this.process = spawn(BINARY, args);
    let log = "";
    this.process.stderr.on("data", (chunk) => {
      log += chunk;
    });
    this.url = await new Promise((resolve, reject) => {
      createInterface(this.process.stdout).once("line", (line) =>
        resolve(line.match(/http\S+/)[0]),
      );
      this.process.once("error", reject);
      this.process.once("close", () => reject(new Error(`The server did not start: ${log}`)));
    });
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
