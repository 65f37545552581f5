import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Analysis } from "#engine";
import { type Color, choices, find_move } from "#rules";
import type { BoardControls } from "../../board/Board";
import type { Arrow, Notice } from "../../board/types";
import { useEngine } from "../../engine/useEngine";
import { gameBarringHelp } from "../../games/fair-play";
import { FairPlay } from "../../play/FairPlay";
import { opposite } from "../../play/session";
import { announce } from "../../ui/announce";
import type { Place } from "../link";
import { StudyLayout } from "../StudyLayout";
import { text } from "../text";
import { gameAt, playable, stepAt } from "../tree";
import { AnalysisBoard } from "./board";
import { Explorer } from "./Explorer";
import { Lines } from "./Lines";
import { Notes } from "./Notes";
import { Record } from "./Record";
import { ReviewPanel } from "./ReviewPanel";
import { reviewText } from "./review.text";
import { Reviewer } from "./reviewer";
import { Stepper } from "./Stepper";
import { Tools } from "./Tools";
import { useAnalysis } from "./useAnalysis";
import { useKeptPlace } from "./useKeptPlace";
import { useKeys } from "./useKeys";
import { useNarration } from "./useNarration";
import "./analysis.css";

/** The analysis board, with the review of its game. */
export function AnalysisScreen(props: { place: Place; reviewsAtOnce?: boolean }): JSX.Element {
  const [board] = useState(() => new AnalysisBoard(props.place));
  const engine = useEngine();
  const [reviewer] = useState(() => new Reviewer(board, engine));
  const { played } = props.place.tree;
  const [bottom, setBottom] = useState<Color>(played?.you ?? "white");
  const [showsLines, setShowsLines] = useState(true);
  const [notice, setNotice] = useState<Notice | null>(null);
  const controls = useRef<BoardControls>(null);

  const game = board.game.value;
  const mayHelp = !gameBarringHelp();
  const analyses = mayHelp && showsLines && !reviewer.isRunning && !board.judged.value.outcome;
  const analysis = useAnalysis(engine, analyses ? game : null);
  const book = analysis.found?.book ?? (analysis.state === "thinking" ? undefined : []);
  useKeptPlace(board);
  useKeys(board);
  useNarration(board);
  useEffect(() => {
    if (!mayHelp) reviewer.cancel();
    else if (props.reviewsAtOnce) void reviewer.start();
  }, [mayHelp]);

  return (
    <StudyLayout
      title={played ? reviewText().title : text().sections.board.name}
      game={game}
      board={{
        lastMove: board.step.value.move,
        choices: game.outcome ? null : (path) => choices(game, path),
        bottom,
        arrows: [...drawnArrows(board), ...(mayHelp ? arrowsOf(board, analysis.found) : [])],
        editing: board.drawing.value !== null,
        onPress: (square) => announce(board.drawTo(square)),
        controls,
        onMove: (move) => board.play(move.notation),
        onNotice: setNotice,
      }}
    >
      <Stepper board={board} notice={notice} onCancel={() => controls.current?.cancel()} />
      {board.step.value.comment && <p class="step-comment">{board.step.value.comment}</p>}
      {mayHelp ? (
        <>
          <ReviewPanel board={board} reviewer={reviewer} />
          <Lines
            board={board}
            engine={engine}
            analysis={analysis}
            isOn={showsLines}
            onSwitch={setShowsLines}
          />
        </>
      ) : (
        <FairPlay />
      )}
      <Tools
        board={board}
        reviewer={mayHelp ? reviewer : undefined}
        bottom={bottom}
        onFlip={() => setBottom(opposite(bottom))}
      />
      {mayHelp && <Explorer board={board} book={book} />}
      <Notes board={board} />
      <Record board={board} />
    </StudyLayout>
  );
}

function drawnArrows(board: AnalysisBoard): Arrow[] {
  const kinds: Record<string, Arrow["kind"]> = { R: "mistake", B: "other" };
  const { arrows = [] } = board.step.value;
  return arrows.map(({ from, to, color = "G" }) => ({ path: [from, to], kind: kinds[color] }));
}

/** A fault beside the better move; else the next move of a line being shown; else the engine's. */
function arrowsOf(board: AnalysisBoard, analysis: Analysis | undefined): Arrow[] {
  const [tree, guide, ahead] = [board.tree.value, board.guide.value, board.ahead.value];
  const { move, parent, review } = board.step.value;
  const better = review?.explanation && review.best.moves[0];
  if (move && better && board.fault.value === board.at.value) {
    const { path } = find_move(playable(gameAt(tree, parent)), better);
    return [{ path: move.path, kind: "mistake" }, { path }];
  }
  if (ahead !== undefined && guide?.steps.includes(ahead)) {
    return [{ path: stepAt(tree, ahead).move?.path ?? [], kind: "other" }];
  }
  const best = analysis?.lines[0]?.moves[0];
  return best ? [{ path: find_move(board.game.value, best).path, kind: "other" }] : [];
}
