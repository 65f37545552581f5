// The page's side of the index. It outlives every screen, so a large library is indexed once.

import { signal } from "@preact/signals";
import { readGames } from "../../games/archive";
import { pastGameKey } from "../../games/reviews";
import { WorkerClient } from "../../workers/client";
import { pdnOfArchived } from "../convert";
import { shownTags } from "../tags";
import type { LibraryCalls, PastEntry } from "./library.worker";
import {
  collections,
  editOfPast,
  edits,
  findText,
  GAMES_PER_PART,
  readPart,
  STUDIES,
} from "./store";

export const index = new WorkerClient<LibraryCalls>("library");

/** How much is indexed, from 0 to 1, while there is more to do. */
export const indexing = signal<number | undefined>(undefined);

let queue: Promise<unknown> = Promise.resolve();

function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work).finally(() => {
    indexing.value = undefined;
  });
  queue = done.catch(() => undefined);
  return done;
}

/** Brings the index in step with the store, which another tab may have changed. */
export function indexLibrary(): Promise<void> {
  return inTurn(async () => {
    const [stored, changes] = [await collections.read(), await edits.read()];
    const { indexed, edited } = await index.call("contents", []);
    for (const id of indexed.keys()) if (!stored[id]) await index.call("remove", [id]);
    for (const [id, { total }] of Object.entries(stored)) {
      for (let from = indexed.get(id) ?? 0; from < total; from += GAMES_PER_PART) {
        indexing.value = from / total;
        await index.call("addPart", [id, from, await readPart(id, from)]);
      }
    }
    for (const key of new Set([...edited.keys(), ...Object.keys(changes)])) {
      const [collection = "", number] = key.split("/");
      const edit = collection === STUDIES || stored[collection] ? changes[key] : undefined;
      if (edit?.changed === edited.get(key)) continue;
      if (edit) await index.call("addEdit", [collection, Number(number), edit.game, edit.changed]);
      else await dropEdit(collection, Number(number), collection in stored);
    }
  });
}

/** If its collection is still there, or there again, the game shows as the file had it. */
async function dropEdit(collection: string, number: number, hasFile: boolean): Promise<void> {
  await index.call("remove", [collection, number]);
  const text = hasFile && (await findText(collection, number));
  if (text) await index.call("addPart", [collection, number - 1, [text]]);
}

/** Adds the past games that the index lacks, or has as they once were. */
export function indexPastGames(): Promise<void> {
  return inTurn(async () => {
    const [known, changes] = [await index.call("pastGames", []), await edits.read()];
    const report = (done: number, total: number) => {
      if (total > known.size) indexing.value = done / total;
    };
    for await (const { games } of readGames(report)) {
      const added = games.flatMap((played): PastEntry[] => {
        const edit = editOfPast(played, changes[pastGameKey(played.id)]);
        const changed = edit?.changed ?? played.ended;
        if (known.get(played.id)?.changed === changed) return [];
        const tags = shownTags({ tags: edit?.game.tags ?? {}, played });
        return [[played.id, { ...(edit?.game ?? pdnOfArchived(played)), tags }, changed]];
      });
      await index.call("addPast", [added]);
    }
  });
}
