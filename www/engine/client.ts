import { signal } from "@preact/signals";
import { WorkerClient } from "../workers/client";
import type { EngineCalls } from "./engine.worker";
import type { MissingData } from "./optional-data";

/** The files that the engine is doing without, and the screen on which it last needed them. */
export const missingData = signal<MissingData & { visit?: number }>({ missing: [] });

let currentVisit: number | undefined;

/** The shell names each screen that opens, so that a late notice stays with the one that asked. */
export function beginVisit(visit: number): void {
  currentVisit = visit;
}

/** The engine module, in a worker of its own. */
export class Engine extends WorkerClient<EngineCalls> {
  private visit: number | undefined;

  constructor() {
    super("engine", (notice) => {
      const { missing } = notice as Partial<MissingData>;
      if (missing && this.visit === currentVisit)
        missingData.value = { missing, visit: this.visit };
    });
  }

  override call<Name extends keyof EngineCalls>(
    name: Name,
    args: Parameters<EngineCalls[Name]>,
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<EngineCalls[Name]>>> {
    this.visit = currentVisit;
    return super.call(name, args, signal);
  }
}
