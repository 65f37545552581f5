import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

export interface StaticPage {
  path: string;
  html: string;
}

const SOURCE = "www/learn/pages.tsx";

/** Renders the pages that read without JavaScript, by running their source in Node. */
export async function staticPages(): Promise<StaticPage[]> {
  const outfile = resolve("target/scripts/pages.js");
  await build({
    stdin: {
      contents: `import init from "#rules"; await init(); export { pages } from "./${SOURCE}";`,
      resolveDir: ".",
    },
    outfile,
    bundle: true,
    external: ["#rules", "#engine"],
    loader: { ".css": "empty" },
    platform: "node",
    format: "esm",
  });
  const { pages }: { pages(): Promise<StaticPage[]> } = await import(pathToFileURL(outfile).href);
  return (await pages()).map(({ path, html }) => ({
    path: path.endsWith("/") ? `${path}index.html` : path,
    html,
  }));
}
