import { useLayoutEffect, useRef } from "preact/hooks";
import { gameBarringHelp } from "../../games/fair-play";
import { describeMove } from "../../play/speech";
import { announce } from "../../ui/announce";
import { moverOf } from "../tree";
import type { AnalysisBoard } from "./board";
import { text } from "./text";
import { describeFault, describeSigns, moveNumber } from "./wording";

/** Says each step that the player arrives at, with its fault and its comment. */
export function useNarration(board: AnalysisBoard): void {
  const at = board.at.value;
  const said = useRef(at);
  useLayoutEffect(() => {
    if (said.current === at) return;
    said.current = at;
    const step = board.step.value;
    const { move, preface, comment, next } = step;
    const sentences = [
      preface,
      move ? `${moveNumber(step.ply)}. ${describeMove(move, moverOf(step))}` : text().atStart,
      describeSigns(step),
      !gameBarringHelp() && describeFault(step, at === board.tree.value.turningPoint),
      ...(step.arrows ?? []).map(({ from, to }) => text().arrow(from, to)),
      comment,
      next.length > 1 && text().branches(next.length),
    ];
    announce(sentences.filter(Boolean).join(" "));
  }, [at]);
}
