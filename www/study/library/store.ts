// The library, as it is stored. An imported file is never rewritten: an edit lies over its game.

import * as v from "valibot";
import type { PdnGame, PdnLine, PdnMove, PdnText } from "#engine";
import type { BackupPart } from "../../games/backup-parts";
import type { ArchivedGame } from "../../games/game";
import { pastGameKey, reviews } from "../../games/reviews";
import { askToPersist } from "../../storage/persist";
import { Count, RulesSchema, Time, VariantSchema } from "../../storage/schemas";
import { StoredTable } from "../../storage/table";
import { DAY_MS } from "../../ui/today";
import { RESULTS } from "../tags";
import { covers } from "./covers";

/** The collection of the player's own studies, whose games are all edits. */
export const STUDIES = "studies";
/** Few enough to be read or written between two frames. */
export const GAMES_PER_PART = 500;

/** Which stored game. These are also the parameters of its link. */
export type Source = { game: string } | { collection: string; number: number };

const Note = v.optional(v.string());
const Arrows = v.optional(v.array(v.object({ from: v.string(), to: v.string(), color: Note })));
const MoveSchema: v.GenericSchema<unknown, PdnMove> = v.object({
  notation: v.string(),
  mark: Note,
  glyphs: v.optional(v.array(Count)),
  arrows: Arrows,
  comment: Note,
  variations: v.optional(v.array(v.lazy(() => LineSchema))),
});
const LineSchema: v.GenericSchema<unknown, PdnLine> = v.object({
  moves: v.array(MoveSchema),
  comment: Note,
});
const GameSchema: v.GenericSchema<unknown, PdnGame> = v.object({
  variant: VariantSchema,
  rules: v.optional(RulesSchema),
  start: v.string(),
  moves: v.array(MoveSchema),
  tags: v.optional(v.record(v.string(), v.string())),
  result: v.nullish(v.picklist(RESULTS), null),
  comment: Note,
  arrows: Arrows,
});

/** By the collection's id. Pasted text has no name. */
export const collections = new StoredTable("collections", {
  version: 1,
  schema: v.object({ changed: Time, name: v.nullable(v.string()), total: Count }),
});
/** By `ID/N`: the games of a collection, in parts. */
const parts = new StoredTable("collection-games", {
  version: 1,
  schema: v.object({ changed: Time, games: v.array(v.object({ line: Count, pdn: v.string() })) }),
});
const EditSchema = v.object({ changed: Time, game: GameSchema });
export type Edit = v.InferOutput<typeof EditSchema>;
/** By `keyOf` the game. */
export const edits = new StoredTable("edits", { version: 1, schema: EditSchema });

/** Nothing if the edit is of an ending that was taken back. */
export function editOfPast(
  { ended }: Pick<ArchivedGame, "ended">,
  edit: Edit | undefined,
): Edit | undefined {
  return edit && edit.changed >= ended ? edit : undefined;
}

export function keyOf(source: Source): string {
  return "game" in source ? pastGameKey(source.game) : `${source.collection}/${source.number}`;
}

let lastStudy = 0;

/** Its number is the seconds since 1970: in order, and unlike those of the player's other devices. */
export function newStudy(): Source {
  lastStudy = Math.max(lastStudy + 1, Math.floor(Date.now() / 1000));
  return { collection: STUDIES, number: lastStudy };
}

/** Makes an edit that would be lost at `doomedKey` a study of its own, once. Returns whether it is stored. */
export async function rescue(edit: Edit, doomedKey: string): Promise<boolean> {
  for (let number = Math.floor(edit.changed / 1000); ; number++) {
    const key = keyOf({ collection: STUDIES, number });
    if (key === doomedKey) continue;
    const held = await edits.get(key);
    const isSame = held?.changed === edit.changed && covers(held.game, edit.game);
    if (!held || isSame) return edits.put(key, held ?? edit);
  }
}

/** For an edit that `editOfPast` refuses. */
export async function rescueFromPast(id: string, edit: Edit): Promise<void> {
  const key = pastGameKey(id);
  if (await rescue(edit, key)) await edits.delete(key);
}

let lastImport: Promise<unknown> = Promise.resolve();

/** Returns whether it is in the browser's storage. Its entry comes last, so it is whole or absent. */
export function saveCollection(
  id: string,
  name: string | null,
  games: AsyncIterable<PdnText[]>,
): Promise<boolean> {
  askToPersist();
  // In turn, so that tidying up after one import takes nothing from the next of the same file.
  const saved = lastImport.then(() => writeCollection(id, name, games));
  lastImport = saved
    .catch(() => undefined)
    .then(() => dropUnlistedParts(id))
    .catch(console.warn);
  return saved;
}

async function writeCollection(
  id: string,
  name: string | null,
  games: AsyncIterable<PdnText[]>,
): Promise<boolean> {
  const changed = Date.now();
  let [total, isStored] = [0, true];
  for await (const part of games) {
    if (!(await parts.put(partKey(id, total), { changed, games: part }))) isStored = false;
    total += part.length;
  }
  const entry = { changed, name, total };
  if (!isStored) collections.hold(id, entry);
  return isStored && collections.put(id, entry);
}

/** Removes what this import left if it was cut short, and what a tab that was closed during one left long ago. */
async function dropUnlistedParts(ownId: string): Promise<void> {
  const listed = await collections.keys();
  for (const id of new Set((await parts.keys()).map(collectionOf))) {
    if (listed.includes(id)) continue;
    const began = id === ownId ? 0 : ((await parts.get(partKey(id, 0)))?.changed ?? 0);
    if (Date.now() - began > DAY_MS) await parts.delete(id);
  }
}

/** The games of the part that starts at index `from`. */
export async function readPart(id: string, from: number): Promise<PdnText[]> {
  return (await parts.get(partKey(id, from)))?.games ?? [];
}

/** A game as its file had it. */
export async function findText(id: string, number: number): Promise<PdnText | undefined> {
  return (await readPart(id, number - 1))[(number - 1) % GAMES_PER_PART];
}

/** Removes a collection, a study, or what is kept with a past game. */
export async function forget(key: string): Promise<void> {
  for (const table of [collections, parts, edits, reviews]) await table.delete(key);
}

function partKey(id: string, index: number): string {
  return `${id}/${Math.floor(index / GAMES_PER_PART)}`;
}

function collectionOf(key: string): string {
  return key.slice(0, key.indexOf("/"));
}

/** The later edit of a game stands. The earlier is kept too if it has something of its own. */
async function restoreEdits(restored: Record<string, Edit>): Promise<boolean> {
  for (const [key, edit] of Object.entries(restored)) {
    const own = (await edits.get(key)) ?? edit;
    const [earlier, later] = own.changed >= edit.changed ? [edit, own] : [own, edit];
    const isSafe = covers(later.game, earlier.game) || (await rescue(earlier, key));
    if (!isSafe || !(await edits.restore({ [key]: edit }))) return false;
  }
  return true;
}

const BackupSchema = v.optional(
  v.object({ collections: collections.schema, games: parts.schema, edits: edits.schema }),
  { collections: {}, games: {}, edits: {} },
);

export const libraryPart: BackupPart<v.InferOutput<typeof BackupSchema>> = {
  schema: BackupSchema,
  read: async () => {
    const listed = await collections.read();
    const games = Object.entries(await parts.read()).filter(([key]) => collectionOf(key) in listed);
    return { collections: listed, games: Object.fromEntries(games), edits: await edits.read() };
  },
  restore: async (data) =>
    (await parts.restore(data.games)) &&
    (await collections.restore(data.collections)) &&
    restoreEdits(data.edits),
};
