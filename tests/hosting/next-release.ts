import { basename, extname } from "node:path";
import { addServiceWorker } from "../../scripts/site/service-worker.ts";
import { ASSETS, Stage } from "../../scripts/site/stage.ts";

/** In the name of every script, stylesheet and wasm module of the next release. */
export const NEXT = ".next.";

/**
 * Writes into `folder` the release that would follow `dist/` if all its code changed: each such
 * file has a new name, the old names are gone, and the data files are as they were.
 */
export async function writeNextRelease(folder: string): Promise<void> {
  const [current, next] = [new Stage("dist"), new Stage(folder)];
  const paths = (await current.paths()).filter((path) => !/\.(br|gz)$|^sw\.js$/.test(path));
  const code = paths.filter((path) => path.startsWith(ASSETS) && /\.(js|css|wasm)$/.test(path));
  const rename = (text: string) =>
    code
      .map((path) => basename(path))
      .reduce((renamed, name) => renamed.replaceAll(name, name.replace(".", NEXT)), text);

  for (const path of paths) {
    const content = await current.read(path);
    const namesOthers = [".html", ".js"].includes(extname(path));
    await next.write(rename(path), namesOthers ? rename(content.toString()) : content);
  }
  await addServiceWorker(next);
}
