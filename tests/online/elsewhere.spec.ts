import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { expect } from "@playwright/test";
import { startStaticHost } from "../hosting/static-host.ts";
import { status } from "../support/page.ts";
import { exchange, joinRoom, OPENING, test } from "./fixtures.ts";

test("a page on a static host plays through the server named in its build", async ({
  server,
  visitor,
}, info) => {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true, filter: (path) => !path.endsWith(".br") });
  execFileSync(process.execPath, ["scripts/run.js", "tests/online/rebundle.ts"], {
    env: { ...process.env, SITE: folder, CHECKERS_SERVER_URL: server.url },
  });
  const site = await startStaticHost(folder, "/games/");
  try {
    // The test host's policy allows no other origin; a real one would name the server.
    const [host, guest] = [await visitor({ bypassCSP: true }), await visitor({ bypassCSP: true })];
    await host.goto(`${site.url}?mode=friend`);
    await expect(status(host)).toContainText("The server cannot be reached");

    await server.kill();
    await server.start(["--allow-origin", new URL(site.url).origin]);
    await expect(host.getByLabel("Invite link", { exact: true })).toHaveValue(
      new RegExp(`^${site.url}\\?room=`),
    );
    await joinRoom(host, guest);
    await exchange(host, guest, OPENING.english.slice(0, 2));
  } finally {
    await site.stop();
  }
});
