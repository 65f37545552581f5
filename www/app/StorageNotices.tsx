import type { JSX } from "preact";
import { download } from "../storage/download";
import { type StorageProblem, storageProblems } from "../storage/problems";
import { IconButton } from "./controls/Icon";
import { text } from "./text";

/** One notice for each kind of trouble with saved data, until it is dismissed. */
export function StorageNotices(): JSX.Element {
  const problems = storageProblems.value;
  const kinds = [...new Set(problems.map(({ kind }) => kind))];
  const dismiss = (kind: StorageProblem["kind"]) => {
    storageProblems.value = problems.filter((problem) => problem.kind !== kind);
  };
  const saveCopy = () => download("checkers-unreadable.json", JSON.stringify(problems, null, 2));
  return (
    <>
      {kinds.map((kind) => (
        <div key={kind} class="banner" role="alert">
          <p>{text().storage[kind]}</p>
          {kind !== "blocked" && (
            <button type="button" class="button" onClick={saveCopy}>
              {text().saveCopy}
            </button>
          )}
          <IconButton icon="close" label={text().dismiss} onClick={() => dismiss(kind)} />
        </div>
      ))}
    </>
  );
}
