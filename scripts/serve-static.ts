import { startStaticHost } from "../tests/hosting/static-host.ts";

const { url } = await startStaticHost();
console.log(`Serving dist/ at ${url} without online play`);
