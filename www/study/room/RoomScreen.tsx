import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Analysis } from "#engine";
import { type Color, choices, find_move } from "#rules";
import { playHop } from "../../app/sound";
import type { BoardControls } from "../../board/Board";
import type { Arrow, Notice } from "../../board/types";
import { Engine } from "../../engine/client";
import { liveOnlineGame } from "../../online/live";
import { opposite } from "../../play/session";
import { Desk } from "../Desk";
import { FairPlay } from "../FairPlay";
import type { Place } from "../link";
import { gameAt, stepAt } from "../sheet";
import { text } from "../text";
import { Lines } from "./Lines";
import { Record } from "./Record";
import { ReviewPanel } from "./ReviewPanel";
import { reviewText } from "./review.text";
import { Reviewer } from "./reviewer";
import { Room } from "./room";
import { Stepper } from "./Stepper";
import { Tools } from "./Tools";
import { useAnalysis } from "./useAnalysis";
import { useKeptPlace } from "./useKeptPlace";
import { useKeys } from "./useKeys";
import { useNarration } from "./useNarration";
import "./room.css";

/** The analysis board, with the review of its game. */
export function RoomScreen(props: { place: Place; reviewsAtOnce?: boolean }): JSX.Element {
  const [room] = useState(() => new Room(props.place));
  const [engine] = useState(() => new Engine());
  const [reviewer] = useState(() => new Reviewer(room, engine));
  const { played } = props.place.sheet;
  const [bottom, setBottom] = useState<Color>(played?.you ?? "white");
  const [showsLines, setShowsLines] = useState(true);
  const [notice, setNotice] = useState<Notice | null>(null);
  const frame = useRef<HTMLElement>(null);
  const controls = useRef<BoardControls>(null);

  const game = room.game.value;
  const mayHelp = !liveOnlineGame();
  const analyses = mayHelp && showsLines && !reviewer.isRunning && !game.outcome;
  const analysis = useAnalysis(engine, analyses ? game : null);
  useKeptPlace(room);
  useKeys(room, frame);
  useNarration(room);
  useEffect(() => {
    if (!mayHelp) reviewer.cancel();
    else if (props.reviewsAtOnce) void reviewer.start();
  }, [mayHelp]);
  useEffect(() => () => engine.dispose(), []);

  return (
    <Desk
      title={played ? reviewText().title : text().doors.board.name}
      game={game}
      frame={frame}
      board={{
        lastMove: room.step.value.move,
        choices: game.outcome ? null : (path) => choices(game, path),
        bottom,
        arrows: mayHelp ? arrowsOf(room, analysis.found) : [],
        controls,
        onMove: (move) => room.play(move.notation),
        onNotice: setNotice,
        onHop: playHop,
      }}
    >
      <Stepper room={room} notice={notice} onCancel={() => controls.current?.cancel()} />
      {room.step.value.comment && <p class="step-comment">{room.step.value.comment}</p>}
      {mayHelp ? (
        <>
          <ReviewPanel room={room} reviewer={reviewer} />
          <Lines room={room} analysis={analysis} isOn={showsLines} onSwitch={setShowsLines} />
        </>
      ) : (
        <FairPlay />
      )}
      <Tools
        room={room}
        reviewer={mayHelp ? reviewer : undefined}
        onFlip={() => setBottom(opposite(bottom))}
      />
      <Record room={room} />
    </Desk>
  );
}

/** A fault beside the better move; else the next move of a line being shown; else the engine's. */
function arrowsOf(room: Room, analysis: Analysis | undefined): Arrow[] {
  const [sheet, guide, ahead] = [room.sheet.value, room.guide.value, room.ahead.value];
  const { move, parent, review } = room.step.value;
  const better = review?.best.moves[0];
  if (move && better && room.fault.value === room.at.value) {
    const { path } = find_move(gameAt(sheet, parent), better);
    return [{ path: move.path, kind: "mistake" }, { path }];
  }
  if (ahead !== undefined && guide?.steps.includes(ahead)) {
    return [{ path: stepAt(sheet, ahead).move?.path ?? [], kind: "other" }];
  }
  const best = analysis?.lines[0]?.moves[0];
  return best ? [{ path: find_move(room.game.value, best).path, kind: "other" }] : [];
}
