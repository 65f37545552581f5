import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { choices, find_move, history, type Move } from "#rules";
import { playHop } from "../app/sound.ts";
import { Board, type BoardControls } from "../board/Board.tsx";
import type { BoardSettings, Notice } from "../board/types.ts";
import { language } from "../i18n/index.ts";
import { gameAfter, nextMoves } from "./attempt.ts";
import { exerciseText } from "./exercise.text.ts";
import type { Exercise } from "./lessons.ts";

/** How long a wrong move stands before it is taken back. */
const WRONG_MOVE_MS = 700;

export interface LiveExerciseProps {
  exercise: Exercise;
  title: string;
  moral: string;
  settings: BoardSettings;
}

/** A board on which the reader plays White and the solution plays Black. */
export function LiveExercise({ exercise, title, moral, settings }: LiveExerciseProps): JSX.Element {
  const text = exerciseText();
  const board = useRef<BoardControls>(null);
  const [played, setPlayed] = useState<string[]>([]);
  const [aside, setAside] = useState<Notice | "wrong" | "hint" | null>(null);
  const [game, lastMove] = useMemo(() => {
    const now = gameAfter(exercise, played);
    return [now, history(now).at(-1)?.move] as const;
  }, [exercise, played]);

  const wanted = nextMoves(exercise, played);
  const [next] = wanted;
  const readerToMove = next !== undefined && game.turn === "white";
  const hint = aside === "hint" && readerToMove ? find_move(game, next) : null;

  async function onMove(move: Move): Promise<boolean> {
    const right = wanted.includes(move.notation);
    setAside(right ? null : "wrong");
    if (right) setPlayed([...played, move.notation]);
    else await new Promise((resolve) => setTimeout(resolve, WRONG_MOVE_MS));
    return right;
  }

  function reply(): void {
    if (next !== undefined && !readerToMove) setPlayed([...played, next]);
  }

  function restart(): void {
    board.current?.cancel();
    setPlayed([]);
    setAside(null);
  }

  function showHint(): void {
    board.current?.cancel();
    if (next === undefined) setPlayed([]);
    setAside("hint");
  }

  function feedback(): string {
    if (hint) return text.shown(hint.notation);
    if (aside === "wrong") return text.wrong;
    if (aside && aside !== "hint") return aside.text;
    const answer = game.turn === "white" && played.length > 0 ? lastMove : undefined;
    const said = answer ? [text.reply(answer.notation)] : [];
    if (answer?.captures.length) said.push(text.took(answer.captures.join(", ")));
    if (next === undefined) said.push(text.solved, moral);
    else if (answer) said.push(text.goOn);
    return said.join(" ");
  }

  return (
    <>
      <Board
        variant={exercise.variant}
        fen={game.fen}
        lastMove={lastMove}
        choices={readerToMove ? (path) => choices(game, path) : null}
        lang={language.value}
        settings={settings}
        arrows={hint ? [{ path: hint.path }] : []}
        label={text.board(title)}
        controls={board}
        onMove={onMove}
        onNotice={setAside}
        onHop={playHop}
        onSettled={reply}
      />
      <div class="lesson-controls">
        <p class="lesson-feedback" aria-live="polite" data-solved={next === undefined}>
          {feedback()}
        </p>
        <button type="button" class="button" onClick={showHint}>
          {text.show}
        </button>
        <button type="button" class="button" onClick={restart}>
          {text.restart}
        </button>
      </div>
    </>
  );
}
