import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Confirm } from "../app/controls/Dialog";
import { Icon, type IconName } from "../app/controls/Icon";
import { words } from "../i18n/text";
import type { Action, SessionState } from "./session";
import { text } from "./text";

export interface ActionsProps {
  state: SessionState;
  onFlip(): void;
  onReview?: (() => void) | undefined;
  /** Called as the next round is asked for. */
  onNextRound(): void;
}

export function Actions({ state, onFlip, onReview, onNextRound }: ActionsProps): JSX.Element {
  const { game, you } = state;
  const { undo, hint, draw, resign, next } = state.actions;
  const [isResigning, setResigning] = useState(false);
  const nextButton = useRef<HTMLButtonElement>(null);
  const isOver = game.outcome !== null;

  // The button that ended the game is gone, and would take the keyboard's place with it.
  const wasOver = useRef(isOver);
  useEffect(() => {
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
  return (
    <div class="game-actions">
      {undo && (!isOver || undo.enabled) && <Tool icon="undo" name={text().undo} action={undo} />}
      {hint && !isOver && <Tool icon="hint" name={text().hint} action={hint} />}
      {draw && !isOver && <Tool icon="draw" name={text().offerDraw} action={draw} />}
      {resign && !isOver && (
        <Tool
          icon="flag"
          name={text().resign}
          action={{ ...resign, run: () => setResigning(true) }}
        />
      )}
      <Tool icon="flip" name={text().flip} action={{ enabled: true, run: onFlip }} />
      {onReview && isOver && (
        <Tool icon="chart" name={text().review} action={{ enabled: true, run: onReview }} />
      )}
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
        <Confirm
          title={text().resignTitle}
          action={resign.label ?? text().resign}
          onConfirm={resign.run}
          onClose={() => setResigning(false)}
        >
          {text().resignBody(words().color[you ?? game.turn])}
        </Confirm>
      )}
    </div>
  );
}

/** Uses `aria-disabled`, because a `disabled` button drops the focus after every press. */
function Tool(props: { icon: IconName; name: string; action: Action }): JSX.Element {
  const { enabled, run, label, uses } = props.action;
  return (
    <button type="button" class="tool" aria-disabled={!enabled} onClick={() => enabled && run()}>
      <Icon name={props.icon} />
      {label ?? props.name}
      {uses && (
        <span class="uses" role="img" aria-label={text().usesLeft(uses.left, uses.total)}>
          {Array.from({ length: uses.total }, (_, index) => (
            <span key={index} data-spent={index >= uses.left || undefined} />
          ))}
        </span>
      )}
    </button>
  );
}
