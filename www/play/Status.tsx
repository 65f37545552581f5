import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Notice } from "../board/types";
import { language } from "../i18n/index";
import { words } from "../i18n/text";
import type { Prompt, SessionState } from "./session";
import { describeDuty, describeEnding, headline } from "./speech";

export interface StatusProps {
  state: SessionState;
  notice: Notice | null;
  /** Drops a half-entered move. */
  onCancel(): void;
}

export function Status({ state, notice, onCancel }: StatusProps): JSX.Element {
  const { game, canMove, message, prompt } = state;
  const duty = useMemo(
    () => (canMove ? describeDuty(game) : undefined),
    [game, canMove, language.value],
  );
  const detail = game.outcome
    ? [describeEnding(game.outcome), message].join(" ").trim()
    : (notice?.text ?? message ?? duty);
  const isHalfEntered = notice?.kind === "continue_chain" || notice?.kind === "confirm";
  const tone = game.outcome ? "result" : notice && !isHalfEntered ? "refusal" : undefined;

  return (
    <div class="game-status">
      <div class="status" data-tone={tone}>
        <p role="status">
          <strong>{headline(state)}</strong> <span>{detail}</span>
        </p>
        {isHalfEntered && (
          <button type="button" class="button" onClick={onCancel}>
            {words().cancel}
          </button>
        )}
      </div>
      {prompt && <Question prompt={prompt} />}
    </div>
  );
}

function Question({ prompt }: { prompt: Prompt }): JSX.Element {
  return (
    <div class="prompt">
      <p role="alert">{prompt.text}</p>
      {prompt.answers.map(({ label, run }, index) => (
        <button key={label} type="button" class={index ? "button" : "button primary"} onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}
