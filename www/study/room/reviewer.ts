import { computed, signal } from "@preact/signals";
import { announce } from "../../app/announce";
import { type Engine, isAborted } from "../../engine/client";
import { gameAt, notationAt, stepAt } from "../sheet";
import { reviewText } from "./review.text";
import type { Room } from "./room";

/** Has the engine judge the main line, move by move. What a cancelled review found is kept. */
export class Reviewer {
  private readonly running = signal<AbortController | null>(null);
  readonly hasFailed = signal(false);
  readonly pending = computed(() =>
    this.room.mainLine.value.filter((id) => !stepAt(this.room.sheet.value, id).review),
  );
  readonly faults = computed(() =>
    this.room.mainLine.value.filter((id) => stepAt(this.room.sheet.value, id).review?.fault),
  );

  constructor(
    private readonly room: Room,
    private readonly engine: Engine,
  ) {}

  get isRunning(): boolean {
    return this.running.value !== null;
  }

  async start(): Promise<void> {
    if (this.running.peek() || this.pending.peek().length === 0) return;
    const run = new AbortController();
    this.running.value = run;
    this.hasFailed.value = false;
    try {
      await this.judgePending(run.signal);
      announce(reviewText().finished(this.faults.value.length));
    } catch (error) {
      this.hasFailed.value = !isAborted(error);
    } finally {
      if (this.running.value === run) this.running.value = null;
    }
  }

  cancel(): void {
    this.running.peek()?.abort();
    this.running.value = null;
  }

  private async judgePending(abort: AbortSignal): Promise<void> {
    for (let [id] = this.pending.peek(); id !== undefined; [id] = this.pending.peek()) {
      const sheet = this.room.sheet.peek();
      const before = gameAt(sheet, stepAt(sheet, id).parent);
      const review = await this.engine.call("review_move", [before, notationAt(sheet, id)], abort);
      this.room.record(id, review);
    }
  }
}
