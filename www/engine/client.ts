import { signal } from "@preact/signals";
import { WorkerClient } from "../workers/client";
import type { EngineCalls } from "./engine.worker";
import type { MissingData } from "./optional-data";

/** The files that the engine is doing without. */
export const missingData = signal<string[]>([]);

/** The engine module, in a worker of its own. */
export class Engine extends WorkerClient<EngineCalls> {
  constructor() {
    super("engine", (notice) => {
      const { missing } = notice as Partial<MissingData>;
      if (missing && String(missing) !== String(missingData.peek())) missingData.value = missing;
    });
  }
}
