// Runs a TypeScript file, which Node 20 cannot do itself: node scripts/run.js FILE [ARGUMENT..]

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const [source] = process.argv.splice(2, 1);
const outfile = resolve("target/scripts", `${source}.js`);
await build({
  entryPoints: [source],
  outfile,
  bundle: true,
  packages: "external",
  external: ["#rules", "#engine"],
  platform: "node",
  format: "esm",
  sourcemap: "inline",
});
process.setSourceMapsEnabled(true);
await import(pathToFileURL(outfile).href);
