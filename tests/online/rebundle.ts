// Bundles the page's script again, into the copy of the site in `$SITE`, with this process's settings.

import { basename } from "node:path";
import { bundlePage } from "../../scripts/site/bundle.ts";
import { Stage } from "../../scripts/site/stage.ts";

const stage = new Stage(process.env.SITE);
const rules = basename((await stage.paths()).find((path) => /rules-\w+\.wasm$/.test(path)));
const { script } = await bundlePage(stage, "main", "www/main.tsx", { wasm: { rules }, data: {} });
const index = (await stage.read("index.html")).toString();
await stage.write("index.html", index.replace(/main-\w+\.js/, script));
