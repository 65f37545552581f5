import { useLayoutEffect, useState } from "preact/hooks";
import type { LocalSession } from "./local";

/** Makes a session once, and keeps it running for as long as the component is mounted. */
export function useSession<S extends LocalSession>(create: () => S): S {
  const [session] = useState(create);
  useLayoutEffect(() => session.start(), [session]);
  return session;
}
