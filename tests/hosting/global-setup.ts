import { startCheckersServer } from "./checkers-server.ts";
import { startStaticHost } from "./static-host.ts";

/** Serves the site for the whole run. `cargo xtask` names the binary in `CHECKERS_SERVER`. */
export default async function globalSetup() {
  const choice = process.env.CHECKERS_SERVER || "static";
  const host = await (choice === "static" ? startStaticHost() : startCheckersServer(choice));
  process.env.CHECKERS_URL = host.url;
  return host.stop;
}
