import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Color } from "#rules";
import { type IconName, Tool } from "../ui/Icon";
import { useSettling } from "../ui/taps";
import { ResignDialog } from "./ResignDialog";
import type { Action, SessionState } from "./session";
import { text } from "./text";

export interface ActionsProps {
  state: SessionState;
  /** Whose buttons these are; absent if they serve both players. */
  side: Color | undefined;
  /** Called before an action. The status line gives its answer, unless it opens a dialog. */
  onAction(opensDialog: boolean): void;
  onFlip(): void;
  onReview?: (() => void) | undefined;
  /** Called as the next round is asked for. */
  onNextRound(): void;
}

export function Actions({
  state,
  side,
  onAction,
  onFlip,
  onReview,
  onNextRound,
}: ActionsProps): JSX.Element {
  const { game } = state;
  const { undo, hint, draw, resign, pause, next } = state.actions;
  const [isResigning, setResigning] = useState(false);
  const nextButton = useRef<HTMLButtonElement>(null);
  const isOver = game.outcome !== null;

  // The button that ended the game is gone, and would take the keyboard's place with it.
  const wasOver = useRef(isOver);
  useLayoutEffect(() => {
    if (isOver && !wasOver.current && document.activeElement === document.body) {
      nextButton.current?.focus({ preventScroll: true });
    }
    wasOver.current = isOver;
    if (isOver) setResigning(false);
  }, [isOver]);

  const startNext = () => {
    if (!next?.enabled) return;
    next.run();
    onNextRound();
  };
  const tool = (icon: IconName, name: string, action: Action, opensDialog = false) => {
    const { enabled, run, label, uses } = action;
    const press = () => {
      onAction(opensDialog);
      run(side);
    };
    return (
      <Tool icon={icon} label={label ?? name} onClick={enabled && press}>
        {uses && <Uses {...uses} />}
      </Tool>
    );
  };
  return (
    <div class="game-actions" data-settling={useSettling(isOver)}>
      {undo && (!isOver || undo.enabled) && tool("undo", text().undo, undo)}
      {hint && !isOver && tool("hint", text().hint, hint)}
      {draw && !isOver && tool("draw", text().offerDraw, draw)}
      {resign &&
        !isOver &&
        tool("flag", text().resign, { ...resign, run: () => setResigning(true) }, true)}
      {pause && !isOver && tool("pause", text().pause, pause)}
      <Tool icon="flip" label={text().flip} onClick={onFlip} />
      {onReview && isOver && <Tool icon="chart" label={text().review} onClick={onReview} />}
      {next && isOver && (
        <button
          type="button"
          class="button primary"
          ref={nextButton}
          aria-disabled={!next.enabled}
          onClick={startNext}
        >
          {next.label ?? text().nextRound}
        </button>
      )}
      {resign && isResigning && !isOver && (
        <ResignDialog
          action={resign}
          side={side ?? game.turn}
          asksWho={!side}
          onClose={() => setResigning(false)}
        />
      )}
    </div>
  );
}

function Uses({ left, total }: NonNullable<Action["uses"]>): JSX.Element {
  return (
    <span class="uses" role="img" aria-label={text().usesLeft(left, total)}>
      {Array.from({ length: total }, (_, index) => (
        <span key={index} data-spent={index >= left || undefined} />
      ))}
    </span>
  );
}
