import { createHash } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";

const ROOT = process.env.CHECKERS_CACHE || "target/cache";

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}

/** The result of a slow step, which runs once for each distinct `inputs`. */
export async function cached(
  step: string,
  inputs: (string | Uint8Array)[],
  make: () => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const file = join(ROOT, step, digest(...inputs));
  const known = await readFile(file).catch(() => undefined);
  if (known) return known;
  const result = await make();
  await mkdir(join(ROOT, step), { recursive: true });
  // Renaming is atomic, so an interrupted build leaves no half-written entry.
  const unfinished = `${file}.${crypto.randomUUID()}`;
  await writeFile(unfinished, result);
  await rename(unfinished, file);
  return result;
}
