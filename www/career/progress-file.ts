import * as v from "valibot";
import { type PuzzleProgress, PuzzleProgressSchema } from "../puzzles/progress";
import { type ArchivedGame, ArchivedGameSchema } from "../storage/archive";
import { type Format, seal, unseal } from "../storage/envelope";
import { SoundGame } from "../storage/game";
import { type Progress, ProgressSchema } from "./progress";
import { transferText } from "./transfer.text";

/** Everything that a player takes to another device. */
export interface ProgressFile {
  careers: Progress;
  puzzles: PuzzleProgress;
  games: ArchivedGame[];
}

const KIND = "checkers-progress";
const FORMAT: Format<ProgressFile> = {
  version: 1,
  schema: v.object({
    careers: ProgressSchema,
    puzzles: PuzzleProgressSchema,
    games: v.array(ArchivedGameSchema),
  }),
};
const LARGEST_MB = 50;
/** Games are replayed in batches, between which the page can draw. */
const GAMES_PER_BATCH = 100;

export function writeProgressFile(contents: ProgressFile): string {
  return `${JSON.stringify({ kind: KIND, ...seal(FORMAT, contents) })}\n`;
}

/** Checks all of a file. Rejects with an `Error` whose message is for the player. */
export async function readProgressFile(file: Blob): Promise<ProgressFile> {
  const { refusals } = transferText();
  if (file.size > LARGEST_MB * 1e6) throw new Error(refusals.tooLarge(LARGEST_MB));
  const source = decode(new Uint8Array(await file.arrayBuffer())).trim();
  if (source === "") throw new Error(refusals.empty);

  let sealed: unknown;
  try {
    sealed = JSON.parse(source);
  } catch {
    throw new Error(source.includes(KIND) ? refusals.broken : refusals.foreign);
  }
  if (!v.is(v.object({ kind: v.literal(KIND) }), sealed)) throw new Error(refusals.foreign);
  const opened = unseal(FORMAT, sealed);
  if (opened.kind === "newer") throw new Error(refusals.newer);
  if (opened.kind === "damaged") throw new Error(refusals.badField(opened.path || "data"));

  for (const [index, { game }] of opened.data.games.entries()) {
    if (!v.is(SoundGame, game)) throw new Error(refusals.badGame(index + 1));
    if ((index + 1) % GAMES_PER_BATCH === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return opened.data;
}

/** We write UTF-8, but a file that has been through a Windows editor may come back as UTF-16. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isBigEndian = first === 0xfe || first === 0;
  const isLittleEndian = first === 0xff || second === 0;
  const encoding = isBigEndian ? "utf-16be" : isLittleEndian ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Guessing another encoding would garble players' names without a word.
    const { refusals } = transferText();
    const isOurs = new TextDecoder(encoding).decode(bytes).includes(KIND);
    throw new Error(isOurs ? refusals.encoding : refusals.foreign);
  }
}
