import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Move, VariantName } from "#rules";
import { announce, prepareAnnouncer } from "../app/announce";
import { playSound } from "../app/sound";
import { describeMove } from "../play/speech";
import { begin, expectedMove, revealed, tryMove, withHint } from "./attempt";
import type { Puzzle } from "./collection";

/** The board rests this long before a move that the player does not make. */
const PAUSE_MS = { reply: 300, solution: 700 };

/** An attempt that answers the player's moves, speaks them, and reports when it is solved. */
export function useAttempt(
  variant: VariantName,
  puzzle: Puzzle,
  onSolved: (flawless: boolean) => void,
) {
  const fresh = useMemo(() => begin(variant, puzzle, true), [variant, puzzle]);
  const [held, hold] = useState({ of: fresh, attempt: fresh });
  const attempt = held.of === fresh ? held.attempt : fresh;
  const set = (next: typeof attempt) => hold({ of: fresh, attempt: next });
  const [restingFen, onSettled] = useState(puzzle.fen);

  const { game } = attempt;
  const expected = useMemo(() => expectedMove(attempt), [game]);
  const isAutomatic = attempt.revealed || game.turn === "black";
  const isAtRest = restingFen === game.fen || attempt.lastMove === null;

  const move = (played: Move): boolean => {
    const next = tryMove(attempt, played);
    set(next);
    if (next.refused) return false;
    announce(describeMove(played, game.turn));
    if (!expectedMove(next) && !next.revealed) {
      playSound("win");
      onSolved(next.flawless);
    }
    return true;
  };

  useLayoutEffect(() => void prepareAnnouncer(), []);
  useEffect(() => {
    if (!expected || !isAutomatic || !isAtRest) return;
    const timer = setTimeout(
      () => move(expected),
      PAUSE_MS[attempt.revealed ? "solution" : "reply"],
    );
    return () => clearTimeout(timer);
  }, [attempt, isAtRest]);

  return {
    attempt,
    expected,
    canMove: expected !== undefined && !isAutomatic,
    move,
    onSettled,
    hint: () => set(withHint(attempt)),
    reveal: () => set(revealed(attempt)),
    restart: () => set(begin(variant, puzzle, attempt.flawless)),
  };
}

export type LiveAttempt = ReturnType<typeof useAttempt>;
