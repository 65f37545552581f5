import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { type Format, seal, unseal } from "./envelope";
import { GameShape } from "./game";
import { report } from "./problems";
import { ColorSchema, LevelSchema, Time } from "./schemas";

export const ArchivedGameSchema = v.object({
  /** Saving under the same id again replaces the game. */
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(100)),
  ended: Time,
  mode: v.picklist(["computer", "two", "career", "friend", "random"]),
  /** The side played on this device; null if it was both, or neither. */
  you: v.nullable(ColorSchema),
  level: v.optional(LevelSchema),
  /** Nicknames, in online games. */
  names: v.optional(v.object({ white: v.optional(v.string()), black: v.optional(v.string()) })),
  game: GameShape,
});
export type ArchivedGame = v.InferOutput<typeof ArchivedGameSchema>;

const FORMAT: Format<ArchivedGame> = { version: 1, schema: ArchivedGameSchema };
const GAMES = "games";

/** Games that the database refused. They last until the tab closes. */
const unsaved = new Map<string, ArchivedGame>();
let connection: Promise<IDBPDatabase> | undefined;

/** Stores all of `games`, or none. Returns false if they could be kept only in memory. */
export async function archiveGames(games: readonly ArchivedGame[]): Promise<boolean> {
  for (const game of games) unsaved.set(game.id, game);
  const saved = await attempt(async (database) => {
    const { store, done } = database.transaction(GAMES, "readwrite");
    await Promise.all([...games.map((game) => store.put(seal(FORMAT, game), game.id)), done]);
    for (const game of games) unsaved.delete(game.id);
    return true;
  });
  return saved ?? false;
}

/** Every finished game, the latest first. */
export async function listGames(): Promise<ArchivedGame[]> {
  const stored = (await attempt((database) => database.getAll(GAMES))) ?? [];
  const games = stored.flatMap((sealed) => read(sealed) ?? []).filter(({ id }) => !unsaved.has(id));
  return [...games, ...unsaved.values()].sort((a, b) => b.ended - a.ended);
}

export async function findGame(id: string): Promise<ArchivedGame | undefined> {
  if (unsaved.has(id)) return unsaved.get(id);
  const sealed: unknown = await attempt((database) => database.get(GAMES, id));
  return sealed === undefined ? undefined : read(sealed);
}

export async function deleteGame(id: string): Promise<void> {
  unsaved.delete(id);
  await attempt((database) => database.delete(GAMES, id));
}

/** An unreadable game is reported and left where it is: it stands in no other's way. */
function read(sealed: unknown): ArchivedGame | undefined {
  const opened = unseal(FORMAT, sealed);
  if (opened.kind === "read") return opened.data;
  report({ kind: opened.kind, name: GAMES, text: JSON.stringify(sealed) });
  return undefined;
}

async function attempt<R>(access: (database: IDBPDatabase) => Promise<R>): Promise<R | undefined> {
  try {
    connection ??= openDB("checkers", 1, {
      upgrade: (database) => database.createObjectStore(GAMES),
    });
    return await access(await connection);
  } catch {
    connection = undefined;
    report({ kind: "blocked" });
    return undefined;
  }
}
