import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Failure } from "../app/Failure";
import { oneOf, variantOf } from "../app/links";
import type { ScreenProps } from "../app/screens";
import { explain } from "../i18n/errors";
import { words } from "../i18n/text";
import { findGame } from "../storage/archive";
import { sheetOfArchived } from "./convert";
import { Editor } from "./Editor";
import { Hub } from "./Hub";
import { gameOfLink, placeOfLink } from "./link";
import { keptPlace } from "./place";
import { RoomScreen } from "./room/RoomScreen";
import { type Sheet, START } from "./sheet";
import { ImportScreen } from "./shelf/ImportScreen";
import { useDroppedFiles } from "./shelf/useDroppedFiles";
import { text } from "./text";
import "./study.css";

export function StudyScreen({ params }: ScreenProps): JSX.Element {
  // The screens rewrite the address as the work goes on.
  const [view] = useState(() => viewOf(params));
  const isDragging = useDroppedFiles();
  return (
    <>
      {view}
      {isDragging && <p class="drop-veil">{text().dropHere}</p>}
    </>
  );
}

function viewOf(params: URLSearchParams): JSX.Element {
  const kept = keptPlace();
  if (kept) {
    const { played, steps } = kept.sheet;
    return <RoomScreen place={kept} reviewsAtOnce={played && !steps.some((step) => step.review)} />;
  }
  const id = params.get("game");
  if (id) return <PastGame id={id} />;
  const view = oneOf(params, "view", ["board", "editor", "import"] as const);
  if (view === "import") return <ImportScreen />;
  if (view === "editor") return <Editor start={gameOfLink(params)} />;
  if (view || params.get("fen") || params.get("moves")) {
    return <RoomScreen place={placeOfLink(params)} />;
  }
  return <Hub variant={variantOf(params)} />;
}

function PastGame({ id }: { id: string }): JSX.Element {
  const [found, setFound] = useState<Sheet | "missing" | Error>();
  useEffect(() => {
    findGame(id)
      .then((archived) => (archived ? sheetOfArchived(archived) : "missing"))
      .then(setFound, setFound);
  }, [id]);

  if (!found) return <main class="loading">{words().loading}</main>;
  if (found === "missing" || found instanceof Error) {
    const cause = found === "missing" ? text().gameMissing : explain(found);
    return <Failure title={text().gameFailed} cause={cause} />;
  }
  return <RoomScreen place={{ sheet: found, at: START }} reviewsAtOnce />;
}
