import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { beginVisit, missingData } from "../engine/client";
import { IconButton } from "../ui/Icon";
import { route } from "../ui/router";
import { text } from "../ui/text";

route.subscribe(({ visit }) => beginVisit(visit));

/** Stands until the engine has its book and tables, which it asks for again at each move. */
export function EngineNotice(): JSX.Element | null {
  const [dismissed, setDismissed] = useState<string[]>([]);
  const { missing, visit } = missingData.value;
  const fresh = missing.filter((name) => !dismissed.includes(name));
  if (fresh.length === 0 || visit !== route.value.visit) return null;
  const dismiss = () => setDismissed([...dismissed, ...fresh]);
  return (
    <div class="banner" role="alert">
      <p>{text().engineDataMissing}</p>
      <IconButton icon="close" label={text().dismiss} onClick={dismiss} />
    </div>
  );
}
