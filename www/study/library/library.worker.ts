// The index of the library and of past games. The page tells it what is stored.

import init, {
  type Game,
  Library,
  type LibraryMatches,
  type LibrarySearch,
  opening_name,
  type PdnGame,
  type PdnText,
  write_pdn,
} from "#engine";
import { serve } from "../../workers/serve";

let library: Library;
/** Apart, so that the explorer shows the literature and not the player's own games. */
let past: Library;
const pastIds: string[] = [];
/** By its id: each past game's number in the index, and when it was last changed. */
const pastGames = new Map<string, { number: number; changed: number }>();
/** For each collection, the line of its file on which each game so far starts. */
const lines = new Map<string, number[]>();
/** When each edit that is in the index was made. */
const edited = new Map<string, number>();

/** A stored game that is damaged must not keep the others out of the index. */
function add(index: Library, collection: string, number: number, game: string | PdnGame): void {
  try {
    index.add(collection, number, typeof game === "string" ? game : write_pdn(game));
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    console.warn(`Game ${number} of ${collection} is left out of the search:`, error);
  }
}

function addPart(collection: string, from: number, games: PdnText[]): void {
  const starts = lines.get(collection) ?? [];
  lines.set(collection, starts);
  for (const [index, { pdn, line }] of games.entries()) {
    add(library, collection, from + index + 1, pdn);
    starts[from + index] = line;
  }
}

function addEdit(collection: string, number: number, game: PdnGame, changed: number): void {
  add(library, collection, number, game);
  edited.set(`${collection}/${number}`, changed);
}

function remove(collection: string, number?: number): void {
  library.remove(collection, number);
  if (number === undefined) lines.delete(collection);
  else edited.delete(`${collection}/${number}`);
}

/** Each game was read alone, so its error has to be put back in its place in the file. */
function search(wanted: LibrarySearch): LibraryMatches {
  const matches = library.search(wanted);
  for (const { collection, number, error } of matches.games) {
    const start = lines.get(collection)?.[number - 1] ?? 1;
    if (error) Object.assign(error, { game: number, line: error.line && error.line + start - 1 });
  }
  return matches;
}

export type PastEntry = [id: string, game: PdnGame, changed: number];

function addPast(games: PastEntry[]): void {
  for (const [id, game, changed] of games) {
    const number = pastGames.get(id)?.number ?? pastIds.push(id);
    add(past, "past", number, game);
    pastGames.set(id, { number, changed });
  }
}

/** The ply at which each matching game has the position that was asked for, by its id. */
function searchPast(text: string): Map<string | undefined, number | null> {
  return new Map(past.search({ text }).games.map(({ number, ply }) => [pastIds[number - 1], ply]));
}

const calls = {
  contents: () => ({
    indexed: new Map([...lines].map(([id, starts]) => [id, starts.length])),
    edited,
  }),
  pastGames: () => pastGames,
  addPart,
  addEdit,
  addPast,
  remove,
  search,
  searchPast,
  explore: (game: Game) => library.explore(game),
  opening_name,
};
export type LibraryCalls = typeof calls;

const ready = init().then(() => {
  [library, past] = [new Library(), new Library()];
});
serve(ready, calls);
