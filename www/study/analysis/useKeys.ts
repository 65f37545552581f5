import { useLayoutEffect } from "preact/hooks";
import { START } from "../tree";
import type { AnalysisBoard } from "./board";

/** Steps through the game from the keyboard. */
export function useKeys(board: AnalysisBoard): void {
  useLayoutEffect(() => {
    const back = () => board.goTo(board.step.value.parent);
    const forward = () => board.goTo(board.ahead.value);
    // On the board the arrows move between squares.
    const onBoard: Record<string, () => void> = { ",": back, ".": forward };
    const elsewhere: Record<string, () => void> = {
      ArrowLeft: back,
      ArrowRight: forward,
      Home: () => board.goTo(START),
      End: () => board.goToEnd(),
    };
    const onKey = (event: KeyboardEvent) => {
      const { target, key, altKey, ctrlKey, metaKey } = event;
      if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
      if (target.closest("dialog, textarea, select, input:not([type=checkbox])")) return;
      const action = (target.closest("[role=grid]") ? onBoard : elsewhere)[key];
      if (!action) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [board]);
}
