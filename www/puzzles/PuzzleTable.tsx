import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { choices, type VariantName } from "#rules";
import { announce } from "../app/announce";
import { Icon, type IconName } from "../app/controls/Icon";
import { navigate } from "../app/router";
import { settings } from "../app/settings";
import { playHop } from "../app/sound";
import { Board, type BoardControls } from "../board/Board";
import type { Arrow, Notice } from "../board/types";
import { language } from "../i18n/index";
import { describePosition } from "../play/speech";
import { TypedMove } from "../play/TypedMove";
import { text as playText } from "../play/text";
import type { Puzzle } from "./collection";
import { PuzzleStatus } from "./PuzzleStatus";
import { text } from "./text";
import { type LiveAttempt, useAttempt } from "./useAttempt";

export interface PuzzleTableProps {
  variant: VariantName;
  puzzle: Puzzle;
  onSolved(flawless: boolean): void;
  onNext(): void;
}

/** The board and its controls. They are cells of the parent's grid. */
export function PuzzleTable({ variant, puzzle, onSolved, onNext }: PuzzleTableProps): JSX.Element {
  const live = useAttempt(variant, puzzle, onSolved);
  const { attempt, canMove } = live;
  const { game } = attempt;
  const board = useRef<BoardControls>(null);
  const [notice, setNotice] = useState<Notice | null>(null);
  useLayoutEffect(() => setNotice(null), [attempt]);

  const isOver = !live.expected;
  const analyse = () =>
    navigate({ mode: "study", variant, fen: game.start, moves: game.moves.join(",") });
  // A half-entered move would hide what these put on the board.
  const afresh = (action: () => void) => () => {
    board.current?.cancel();
    action();
  };
  const next = () => {
    onNext();
    board.current?.focus();
  };
  return (
    <>
      <div class="puzzle-board">
        <Board
          variant={variant}
          fen={game.fen}
          lang={language.value}
          lastMove={attempt.lastMove}
          choices={canMove ? (path) => choices(game, path) : null}
          settings={attempt.hints > 0 ? { ...settings.value, squareNumbers: true } : settings.value}
          arrows={arrowsOf(live)}
          controls={board}
          onMove={live.move}
          onNotice={setNotice}
          onHop={playHop}
          onSettled={live.onSettled}
        />
        <button
          type="button"
          class="button shown-on-focus"
          onClick={() => announce(describePosition(game))}
        >
          {playText().readPosition}
        </button>
      </div>
      <PuzzleStatus
        live={live}
        theme={puzzle.theme}
        notice={notice}
        onCancel={() => board.current?.cancel()}
      />
      {/* The same three buttons serve before and after the end, so the focus is never dropped. */}
      <div class="puzzle-actions">
        {isOver ? (
          <Tool icon="undo" name={text().again} run={live.restart} />
        ) : (
          <Tool icon="hint" name={playText().hint} run={canMove && afresh(live.hint)} />
        )}
        {isOver ? (
          <Tool icon="chart" name={text().analyse} run={analyse} />
        ) : (
          <Tool icon="flag" name={text().solution} run={canMove && afresh(live.reveal)} />
        )}
        <button type="button" class={isOver ? "button primary" : "button"} onClick={next}>
          {isOver ? text().next : text().skip}
        </button>
      </div>
      <div class="puzzle-moves">
        <Moves moves={game.moves} />
        <TypedMove state={{ game, canMove }} onMove={live.move} />
      </div>
    </>
  );
}

function arrowsOf({ attempt, expected }: LiveAttempt): Arrow[] {
  if (attempt.refused) return [{ path: attempt.refused.path, kind: "mistake" }];
  return expected && attempt.hints > 1 ? [{ path: expected.path }] : [];
}

function Moves({ moves }: { moves: string[] }): JSX.Element {
  if (moves.length === 0) return <p>{text().noMoves}</p>;
  const turns = moves.flatMap((_, ply) => (ply % 2 ? [] : moves.slice(ply, ply + 2).join(" ")));
  return (
    <ol>
      {turns.map((turn, index) => (
        <li key={index}>{turn}</li>
      ))}
    </ol>
  );
}

function Tool(props: { icon: IconName; name: string; run: (() => void) | false }): JSX.Element {
  return (
    <button type="button" class="tool" aria-disabled={!props.run} onClick={props.run || undefined}>
      <Icon name={props.icon} />
      {props.name}
    </button>
  );
}
