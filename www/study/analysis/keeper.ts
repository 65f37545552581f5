import { signal } from "@preact/signals";
import { filledFrom, reviews } from "../../games/reviews";
import { askToPersist } from "../../storage/persist";
import { pdnToStore, reviewOfTree } from "../convert";
import { reviewKey } from "../library/open";
import { edits, keyOf, rescue } from "../library/store";
import type { GameTree } from "../tree";

/** Saves the edits and the review of one stored game, in the order in which they were made. */
export class Keeper {
  readonly state = signal<"saving" | "saved" | "failed" | undefined>(undefined);
  private queue: Promise<unknown> = Promise.resolve();
  private latest: GameTree | undefined;

  /** `saved` is the time of the stored edit that this board knows. */
  constructor(private saved: number | undefined) {}

  saveEdit(tree: GameTree): void {
    if (!tree.source) return;
    const key = keyOf(tree.source);
    this.latest = tree;
    this.state.value = "saving";
    this.queue = this.queue.then(async () => {
      if (tree !== this.latest) return;
      const isStored = await this.write(key, tree).catch(() => false);
      if (tree === this.latest) this.state.value = isStored ? "saved" : "failed";
    });
  }

  saveReview(tree: GameTree): void {
    const review = reviewOfTree(tree);
    if (!tree.source || !review.judged.some(Boolean)) return;
    const key = reviewKey(tree.source, tree);
    // A line that was not the main one when the game was opened has no review on this board.
    this.queue = this.queue.then(async () =>
      reviews.put(key, await filledFrom(key, review).catch(() => review)),
    );
  }

  private async write(key: string, tree: GameTree): Promise<boolean> {
    askToPersist();
    const stored = await edits.get(key);
    // Another tab has edited this game meanwhile. Its work is kept, as a study of its own.
    const isForeign = stored && stored.changed !== this.saved;
    if (isForeign && !(await rescue(stored, key))) return false;
    this.saved = Math.max(Date.now(), (stored?.changed ?? 0) + 1);
    return edits.put(key, { changed: this.saved, game: pdnToStore(tree) });
  }
}
