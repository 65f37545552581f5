// Which of the engine's data files each kind of call needs, and how long it waits for them.

import {
  type AiOptions,
  ending_files,
  endings_course,
  type Game,
  load_solved_ending,
  pieces,
  solution,
  uses_tables,
} from "#engine";
import { dataUrl } from "../assets";
import { download } from "../workers/download";
import { dataLoader } from "./loader";
import { askFor, waitFor, within } from "./optional-data";
import { type EndingsLoad, loadEndings } from "./position-endings";

/** From here a search is likely to reach the endgame tables. */
const FEW_PIECES = 6;
const BOOK_PATIENCE_MS = 2000;
/** Enough to read tables that are on the device, and hidden by the computer's shortest reply. */
const MOVE_PATIENCE_MS = 300;
/** Study waits at most so long for the larger tables, and then has their verdict at a later call. */
const STUDY_PATIENCE_MS = 3000;
const COURSE_PATIENCE_MS = 10_000;
/** Study calls several times a second, which is too often to ask again for what has failed. */
const RETRY_MS = 10_000;

interface Asked extends EndingsLoad {
  fen: string;
  at: number;
  /** Resolves when Study has waited long enough for this position. */
  patience: Promise<void>;
}

const load = dataLoader(dataUrl);
let asked: Asked | undefined;

/** Starts to load the book and all tables for this position. */
function askForKnowledge(game: Game): Asked {
  if (asked?.fen !== game.fen || performance.now() - asked.at > RETRY_MS) {
    askFor(game.variant, ["book", "tables"]);
    const endings = loadEndings(game);
    const isNew = asked?.fen !== game.fen;
    const patience = within(isNew ? STUDY_PATIENCE_MS : 0, endings.fromHost);
    asked = { fen: game.fen, at: performance.now(), ...endings, patience };
  }
  return asked;
}

const isEnding = (game: Game): boolean => pieces(game.variant, game.fen).length <= FEW_PIECES;

/** No move waits for a download of tables: they are large, and matter only in endgames. */
export async function loadForPlay(game: Game, options?: AiOptions | null): Promise<void> {
  const { variant } = game;
  const weights = load(variant, "weights");
  if (options?.level != null && !uses_tables(options.level)) {
    asked = undefined;
    askFor(variant, []);
    return weights;
  }
  const { fromDevice } = askForKnowledge(game);
  const knowledge = isEnding(game)
    ? [waitFor(variant, "tables", MOVE_PATIENCE_MS), within(MOVE_PATIENCE_MS, fromDevice)]
    : [waitFor(variant, "book", BOOK_PATIENCE_MS)];
  await Promise.all([weights, ...knowledge]);
}

/** Study promises the exact result of an ending, so it does wait. */
export async function loadForStudy(game: Game): Promise<void> {
  await loadForPlay(game);
  if (!isEnding(game)) return;
  await waitFor(game.variant, "tables");
  if (!solution(game)) await askForKnowledge(game).patience;
}

/** A review is stored, so it waits for the book, whose moves it would otherwise mark now and then. */
export async function loadForReview(game: Game): Promise<void> {
  await loadForStudy(game);
  await waitFor(game.variant, "book");
}

/** With fewer pieces, the tables take over from an ending's own file. */
const FEWEST_IN_OWN_FILE = 6;
let solvedEnding: string | undefined;
/** The tables that have had that longer wait. */
const awaited = new Set<string>();

/** The course promises a verdict on every move, so it waits longer for the tables, and needs an ending's own file. */
export async function loadForCourse(game: Game): Promise<void> {
  const file = endings_course(game.variant).find(({ fen }) => fen === game.start)?.file;
  if (file && file !== solvedEnding) {
    load_solved_ending(game, await download(dataUrl(file)));
    solvedEnding = file;
  }
  await loadForStudy(game);
  const isInOwnFile = file && pieces(game.variant, game.fen).length >= FEWEST_IN_OWN_FILE;
  const missing = ending_files(game, false).filter((name) => !awaited.has(name));
  if (isInOwnFile || missing.length === 0) return;
  await within(COURSE_PATIENCE_MS, askForKnowledge(game).whole);
  for (const name of missing) awaited.add(name);
}
