import { useEffect, useState } from "preact/hooks";
import type { Analysis } from "#engine";
import type { Game } from "#rules";
import type { Engine } from "../../engine/client";

export const LINES = 3;

/**
 * Milliseconds of search. Each slice builds on the last. They are short so that the worker is
 * soon free for a new position without being restarted.
 */
const FIRST_SLICES = [30, 120];
const SLICE = 300;

export interface LiveAnalysis {
  found: Analysis | undefined;
  state: "idle" | "thinking" | "failed";
  /** Thinking longer would find nothing more. */
  isComplete: boolean;
  /** Stops thinking about this position, or goes on again. */
  toggle(): void;
}

interface Progress extends Omit<LiveAnalysis, "toggle"> {
  game: Game | null;
}

/** The best lines of `game`, which improve until it is stopped or there is no more to find. Null asks for none. */
export function useAnalysis(engine: Engine, game: Game | null): LiveAnalysis {
  const [progress, setProgress] = useState<Progress>();
  const [order, setOrder] = useState<{ game: Game | null; stops: boolean }>();
  const current = progress?.game === game ? progress : undefined;
  const isStopped = order?.game === game && order.stops;
  const state = !game || isStopped ? "idle" : (current?.state ?? "thinking");

  useEffect(() => {
    if (!game || isStopped) return undefined;
    let isWanted = true;
    let found = current?.found;
    const report = (now: Progress["state"]) =>
      isWanted && setProgress({ game, found, state: now, isComplete: now === "idle" });
    const search = async () => {
      for (let count = 0; ; count++) {
        report("thinking");
        // Waiting its turn behind a stale slice, this one may become stale too.
        await Promise.allSettled([lastSlice.get(engine), whenVisible()]);
        if (!isWanted) return;
        const ms = FIRST_SLICES[count] ?? SLICE;
        const slice = engine.call("analyse", [game, { lines: LINES, ms }]);
        lastSlice.set(engine, slice);
        const started = performance.now();
        const next = await slice;
        // A slice that ends halfway through a depth leaves scores from two depths.
        next.lines.sort((one, other) => other.score - one.score);
        if (next.verdict !== found?.verdict || next.depth >= found.depth) found = next;
        // A search that leaves most of its time unused has nothing more to find.
        if (ms === SLICE && performance.now() - started < SLICE / 10) return;
      }
    };
    search().then(
      () => report("idle"),
      () => report("failed"),
    );
    return () => {
      isWanted = false;
    };
  }, [engine, game, order]);

  const toggle = () => setOrder({ game, stops: state === "thinking" });
  return { found: current?.found, state, isComplete: current?.isComplete ?? false, toggle };
}

const lastSlice = new WeakMap<Engine, Promise<unknown>>();

/** A tab that nobody looks at spares the battery. */
async function whenVisible(): Promise<void> {
  if (!document.hidden) return;
  await new Promise((resolve) => addEventListener("visibilitychange", resolve, { once: true }));
}
