import type { PdnGame } from "#engine";
import { Engine } from "../engine/client";
import { download } from "../storage/download";

export async function writePdn(games: readonly PdnGame[]): Promise<string> {
  const engine = new Engine();
  try {
    return (await Promise.all(games.map((game) => engine.call("write_pdn", [game])))).join("\n");
  } finally {
    engine.dispose();
  }
}

/** `title` may be any text. */
export function savePdn(title: string, pdn: string): void {
  const name = title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "game";
  download(`${name.slice(0, 80)}.pdn`, pdn, "application/x-pdn");
}
