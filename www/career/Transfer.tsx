import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../app/controls/Dialog";
import { Icon } from "../app/controls/Icon";
import { Link } from "../app/controls/Link";
import { words } from "../i18n/text";
import { addPuzzleProgress, puzzleProgress } from "../puzzles/progress";
import { archiveGames, listGames } from "../storage/archive";
import { download } from "../storage/download";
import { VARIANTS } from "../storage/schemas";
import {
  type Career,
  currentLevel,
  merge,
  type Progress,
  progress,
  totalStars,
  wouldLower,
} from "./progress";
import { type ProgressFile, readProgressFile, writeProgressFile } from "./progress-file";
import { levelTitle } from "./text";
import { transferText as text } from "./transfer.text";

type Way = "merge" | "replace";

/** Export and import. */
export function Transfer(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState({ message: "", failed: false });
  const [undecided, setUndecided] = useState<ProgressFile | null>(null);

  const take = async (file: ProgressFile, way: Way) => {
    setUndecided(null);
    const added = await importFile(file, way);
    const failed = added === null;
    setReport({ message: failed ? text().notSaved : text().imported(added), failed });
  };
  const open = async (input: HTMLInputElement) => {
    const chosen = input.files?.[0];
    if (!chosen) return;
    setReport({ message: text().checking, failed: false });
    try {
      const file = await readProgressFile(chosen);
      setReport({ message: "", failed: false });
      if (VARIANTS.some((variant) => wouldLower(progress.value[variant], file.careers[variant]))) {
        setUndecided(file);
      } else {
        await take(file, "merge");
      }
    } catch (error) {
      const cause = error instanceof Error ? error.message : "";
      setReport({ message: `${cause} ${text().nothingChanged}`, failed: true });
    }
    // Or choosing the same file again would go unnoticed.
    input.value = "";
  };

  return (
    <section class="card transfer">
      <h2>{text().title}</h2>
      <p class="note">
        {text().about} <Link to={{ mode: "study" }}>{text().seeGames}</Link>
      </p>
      <div class="button-row">
        <button type="button" class="button" onClick={exportFile}>
          <Icon name="download" />
          {text().exportFile}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" />
          {text().importFile}
        </button>
      </div>
      <input type="file" hidden ref={picker} onChange={(event) => open(event.currentTarget)} />
      <p role="status" data-failed={report.failed || undefined}>
        {report.message}
      </p>
      {undecided && (
        <LowerProgress
          theirs={undecided.careers}
          onChoose={(way) => take(undecided, way)}
          onClose={() => setUndecided(null)}
        />
      )}
    </section>
  );
}

async function exportFile(): Promise<void> {
  const games = await listGames();
  const contents = writeProgressFile({
    careers: progress.value,
    puzzles: puzzleProgress.value,
    games,
  });
  download(`checkers-progress-${new Date().toISOString().slice(0, 10)}.json`, contents);
}

/** Returns how many games were new, or null if the browser would not store everything. */
async function importFile(
  { careers, puzzles, games }: ProgressFile,
  way: Way,
): Promise<number | null> {
  const known = new Set((await listGames()).map(({ id }) => id));
  const added = new Map(games.filter(({ id }) => !known.has(id)).map((game) => [game.id, game]));
  const areGamesSaved = await archiveGames([...added.values()]);
  progress.update(({ english, turkish }) =>
    way === "replace"
      ? careers
      : { english: merge(english, careers.english), turkish: merge(turkish, careers.turkish) },
  );
  addPuzzleProgress(puzzles);
  return areGamesSaved && progress.isSaved && puzzleProgress.isSaved ? added.size : null;
}

function LowerProgress(props: {
  theirs: Progress;
  onChoose(way: Way): void;
  onClose(): void;
}): JSX.Element {
  const summary = (career: Career) =>
    text().summary(levelTitle(currentLevel(career)), totalStars(career));
  return (
    <Dialog title={text().lowerTitle} onClose={props.onClose}>
      <table class="comparison">
        <thead>
          <tr>
            <td />
            <th scope="col">{text().device}</th>
            <th scope="col">{text().file}</th>
          </tr>
        </thead>
        <tbody>
          {VARIANTS.map((variant) => (
            <tr key={variant}>
              <th scope="row">{words().variant[variant]}</th>
              <td>{summary(progress.value[variant])}</td>
              <td>{summary(props.theirs[variant])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{text().lowerAbout}</p>
      <button type="button" class="button primary" onClick={() => props.onChoose("merge")}>
        {text().keepBest}
      </button>
      <button type="button" class="button" onClick={() => props.onChoose("replace")}>
        {text().useFile}
      </button>
    </Dialog>
  );
}
