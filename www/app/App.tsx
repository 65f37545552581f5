import type { JSX } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { explain } from "../i18n/errors";
import { Failure } from "./Failure";
import { LinkError } from "./links";
import { route } from "./router";
import { StorageNotices } from "./StorageNotices";
import { screenFor } from "./screens";
import { text } from "./text";

export function App(): JSX.Element {
  return (
    <>
      <StorageNotices />
      <Guarded key={route.value.visit} />
    </>
  );
}

/** Turns whatever a screen throws into a message, never a blank page. */
function Guarded(): JSX.Element {
  const [error]: [unknown, unknown] = useErrorBoundary((thrown) => {
    if (!(thrown instanceof LinkError)) console.error(thrown);
  });
  if (error instanceof LinkError) return <Failure title={text().badLink} cause={error.message} />;
  if (error) return <Failure title={text().screenFailed} cause={explain(error)} retry />;
  return <CurrentScreen />;
}

function CurrentScreen(): JSX.Element {
  const { params } = route.value;
  // A screen that rewrites its own address stays mounted.
  const [Screen] = useState(() => screenFor(params));
  return <Screen params={params} />;
}
