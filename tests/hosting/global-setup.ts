import { startStaticHost } from "./static-host.ts";

export default async function globalSetup() {
  const host = await startStaticHost();
  process.env.CHECKERS_URL = host.url;
  return host.stop;
}
