import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Color, choices, history } from "#rules";
import { playing } from "../app/activity";
import { announce } from "../app/announce";
import { settings } from "../app/settings";
import { playHop, prepareSound } from "../app/sound";
import { Board, type BoardControls } from "../board/Board";
import type { Notice } from "../board/types";
import { language } from "../i18n/index";
import { Actions } from "./Actions";
import { GameRecord } from "./GameRecord";
import { PlayerCard } from "./PlayerCard";
import { ResultRibbon } from "./ResultRibbon";
import { Status } from "./Status";
import { opposite, type Session } from "./session";
import { describeTable } from "./speech";
import { TypedMove } from "./TypedMove";
import { text } from "./text";
import { useCommentary } from "./useCommentary";
import "./layout.css";
import "./game.css";

export interface GameTableProps {
  session: Session;
  onReview?: (() => void) | undefined;
  children?: ComponentChildren;
}

/** The board and all that surrounds it. Its parts are the cells of the parent's `.game` grid. */
export function GameTable({ session, onReview, children }: GameTableProps): JSX.Element {
  const state = session.state.value;
  const { game, canMove, hint } = state;
  const board = useRef<BoardControls>(null);
  const [flipped, setFlipped] = useState(false);
  const [notice, setNotice] = useState<Notice | null>(null);
  const [restingFen, setRestingFen] = useState(game.fen);
  const lastMove = useMemo(() => history(game).at(-1)?.move ?? null, [game]);
  const bottom = flipped ? opposite(state.bottom) : state.bottom;
  const isOver = game.outcome !== null;

  useCommentary(state, lastMove);
  useEffect(prepareSound, []);
  useLayoutEffect(() => setNotice(null), [game.fen, canMove]);
  useLayoutEffect(() => setFlipped(false), [state.round]);
  useLayoutEffect(() => {
    playing.value = !isOver;
    return () => {
      playing.value = false;
    };
  }, [isOver]);

  // An answered question takes its focused button away with it.
  const wasAsked = useRef(false);
  useLayoutEffect(() => {
    const isFocusLost = wasAsked.current && document.activeElement === document.body;
    if (isFocusLost && !state.prompt && !isOver) board.current?.focus();
    wasAsked.current = state.prompt !== undefined;
  });

  const card = (color: Color, place: "near" | "far") => (
    <PlayerCard game={game} color={color} player={state.players[color]} place={place} />
  );
  return (
    <>
      {card(opposite(bottom), "far")}
      <div class="game-board">
        <Board
          variant={game.variant}
          fen={game.fen}
          lang={language.value}
          lastMove={lastMove}
          choices={canMove ? (path) => choices(game, path) : null}
          bottom={bottom}
          settings={settings.value}
          arrows={hint ? [{ path: hint.path }] : []}
          controls={board}
          onMove={(move) => session.play(move)}
          onNotice={setNotice}
          onHop={playHop}
          onSettled={setRestingFen}
        />
        {isOver && restingFen === game.fen && <ResultRibbon state={state} />}
        <button
          type="button"
          class="button shown-on-focus"
          onClick={() => announce(describeTable(state))}
        >
          {state.players.white.clock ? text().readPositionAndClocks : text().readPosition}
        </button>
      </div>
      {card(bottom, "near")}
      <Status state={state} notice={notice} onCancel={() => board.current?.cancel()} />
      <Actions
        state={state}
        onFlip={() => setFlipped(!flipped)}
        onReview={onReview}
        onNextRound={() => board.current?.focus()}
      />
      <GameRecord state={state}>
        {!state.watching && <TypedMove state={state} onMove={(move) => session.play(move)} />}
      </GameRecord>
      {children && <div class="game-panel">{children}</div>}
    </>
  );
}
