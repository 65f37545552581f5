import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, extname, join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { cached, digest } from "../cache.ts";

/** Every file in here has a hash of its content in its name, so it may be cached for ever. */
export const ASSETS = "assets";

const ALREADY_COMPRESSED = [".png", ".jpg"];

const ENCODERS: Record<string, (content: Uint8Array) => Promise<Uint8Array>> = {
  br: (content) => promisify(brotliCompress)(content),
  gz: (content) => promisify(gzip)(content, { level: 9 }),
};

/** The folder that becomes `dist/`. Paths are relative to it, and use forward slashes. */
export class Stage {
  constructor(readonly folder: string) {}

  read(path: string): Promise<Buffer> {
    return readFile(join(this.folder, path));
  }

  async write(path: string, content: string | Uint8Array): Promise<void> {
    await mkdir(dirname(join(this.folder, path)), { recursive: true });
    await writeFile(join(this.folder, path), content);
  }

  /** Adds a hashed file, and gives its path within the assets folder. */
  async addAsset(name: string, content: string | Uint8Array): Promise<string> {
    const hashed = name.replace(/\.\w+$/, `-${digest(content).slice(0, 10)}$&`);
    await this.write(`${ASSETS}/${hashed}`, content);
    return hashed;
  }

  async paths(): Promise<string[]> {
    const entries = await readdir(this.folder, { recursive: true, withFileTypes: true });
    return entries
      .filter((entry) => entry.isFile())
      .map((entry) => relative(this.folder, join(entry.parentPath, entry.name)))
      .map((path) => path.replaceAll(sep, "/"))
      .sort();
  }

  /** Writes `.br` and `.gz` copies beside each file that they make smaller. */
  async compress(): Promise<void> {
    const paths = (await this.paths()).filter(
      (path) => !ALREADY_COMPRESSED.includes(extname(path)),
    );
    await Promise.all(paths.map((path) => this.compressFile(path)));
  }

  private async compressFile(path: string): Promise<void> {
    const content = await this.read(path);
    for (const [suffix, encode] of Object.entries(ENCODERS)) {
      const encoded = await cached(suffix, [content], () => encode(content));
      if (encoded.length < content.length) await this.write(`${path}.${suffix}`, encoded);
    }
  }
}
