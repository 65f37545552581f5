// A stored game, with its edits and its review.

import type { PdnGame } from "#engine";
import { findGame } from "../../games/archive";
import { filledFrom, findReview, type GameReview } from "../../games/reviews";
import { treeOfArchived, treeOfPdn, withReview } from "../convert";
import { PdnWorker } from "../import/pdn-client";
import { type GameTree, mainMoves } from "../tree";
import { editOfPast, edits, findText, keyOf, rescueFromPast, type Source } from "./store";

/** Undefined if it is not on this device. */
export async function openStored(source: Source): Promise<GameTree | undefined> {
  const tree = await ("game" in source ? openPast(source) : openCollected(source));
  // The game matters more than its review, which can be made again.
  const review = tree && (await reviewOf(source, tree).catch(console.warn));
  return tree && { ...(review ? withReview(tree, review) : tree), source };
}

/** The coach needs the review of the moves that were played, so another main line has its own. */
export function reviewKey(source: Source, tree: GameTree): string {
  const isRewritten = tree.playedMoves && String(tree.playedMoves) !== String(mainMoves(tree));
  return isRewritten ? `${keyOf(source)}/edited` : keyOf(source);
}

/** Another main line shares the review of the played one as far as they go together. */
async function reviewOf(source: Source, tree: GameTree): Promise<GameReview> {
  const key = reviewKey(source, tree);
  const review = await findReview(key, mainMoves(tree));
  return key === keyOf(source) ? review : filledFrom(keyOf(source), review);
}

async function openPast(source: { game: string }): Promise<GameTree | undefined> {
  const archived = await findGame(source.game);
  if (!archived) return undefined;
  const [tree, stored] = [treeOfArchived(archived), await edits.get(keyOf(source))];
  const edit = editOfPast(archived, stored);
  if (stored && !edit) await rescueFromPast(archived.id, stored);
  return {
    ...(edit ? treeOfPdn(edit.game) : tree),
    played: tree.played,
    playedMoves: archived.game.moves,
    saved: edit?.changed,
  };
}

async function openCollected(source: Exclude<Source, { game: string }>) {
  const edit = await edits.get(keyOf(source));
  if (edit) return { ...treeOfPdn(edit.game), saved: edit.changed };
  const text = await findText(source.collection, source.number);
  return text && treeOfPdn(await readAlone(text.pdn));
}

async function readAlone(pdn: string): Promise<PdnGame> {
  const worker = new PdnWorker();
  try {
    return await worker.call("read", [pdn]);
  } finally {
    worker.dispose();
  }
}
