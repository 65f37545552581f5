import { useEffect, useState } from "preact/hooks";
import { Engine } from "./client";

/** An engine of the screen's own, which ends with it. */
export function useEngine(): Engine {
  const [engine] = useState(() => new Engine());
  useEffect(() => () => engine.dispose(), []);
  return engine;
}
