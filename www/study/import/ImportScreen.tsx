import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../i18n/text";
import { prepareAnnouncer } from "../../ui/announce";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { route } from "../../ui/router";
import { Collection } from "../library/Collection";
import { StudyHomeLink } from "../StudyLayout";
import { text as studyText } from "../text";
import { explainPdn } from "./errors";
import { importGames, problem, reading } from "./import-games";
import { text } from "./text";
import "./import.css";

export function ImportScreen(): JSX.Element {
  useEffect(() => {
    prepareAnnouncer();
    return () => {
      problem.value = null;
    };
  }, []);
  const id = route.value.params.get("collection");
  return (
    <Page title={studyText().sections.import.name} tools={<StudyHomeLink />} class="narrow">
      <Sources isFolded={id !== null} />
      {reading.value && (
        <div class="card reading">
          <label>
            {text().reading}
            <progress />
          </label>
          <button type="button" class="button" onClick={() => reading.value?.abort()}>
            {words().cancel}
          </button>
        </div>
      )}
      <p class="problem" role="alert">
        {problem.value !== null && explainPdn(problem.value)}
      </p>
      {id && <Collection key={id} id={id} />}
    </Page>
  );
}

/** A text box cannot lay out much more than this without freezing the page. */
const MOST_TYPED = 100_000;
/** The box takes either game. */
const EXAMPLES = "1. 11-15 23-19 2. 8-11 22-17\n\n1. e3-e4 d6-d5 2. a3-a4 h6-h5";

function Sources({ isFolded }: { isFolded: boolean }): JSX.Element {
  const [typed, setTyped] = useState("");
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) void importGames(file);
    // Otherwise the same file could not be chosen again after it is mended.
    input.value = "";
  };
  const paste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MOST_TYPED) return;
    event.preventDefault();
    void importGames(pasted);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void importGames(typed);
  };
  return (
    <div class="card sources">
      <div class="drop-zone" data-folded={isFolded || undefined}>
        <label class="button primary">
          <Icon name="upload" />
          {text().chooseFile}
          <input type="file" onChange={choose} />
        </label>
        <p class="note">{text().orDrop}</p>
      </div>
      <details open={!isFolded}>
        <summary>{text().orPaste}</summary>
        <form onSubmit={submit}>
          <textarea
            class="field"
            rows={6}
            value={typed}
            aria-label={text().pdnText}
            placeholder={EXAMPLES}
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onPaste={paste}
          />
          <button type="submit" class="button">
            {text().importText}
          </button>
        </form>
      </details>
    </div>
  );
}
