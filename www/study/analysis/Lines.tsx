import type { JSX } from "preact";
import type { Line } from "#engine";
import type { Engine } from "../../engine/client";
import { words } from "../../i18n/text";
import { text as playText } from "../../play/text";
import { Switch } from "../../ui/Switch";
import { BothVerdicts, describeVerdict } from "./BothVerdicts";
import type { AnalysisBoard } from "./board";
import { text } from "./text";
import { LINES, type LiveAnalysis } from "./useAnalysis";
import { describeScore, numbering } from "./wording";

const SHOWN_PLIES = 8;

export interface LinesProps {
  board: AnalysisBoard;
  engine: Engine;
  analysis: LiveAnalysis;
  isOn: boolean;
  onSwitch(isOn: boolean): void;
}

/** The engine's best lines. Pressing one plays its first move. */
export function Lines({ board, engine, analysis, isOn, onSwitch }: LinesProps): JSX.Element {
  const { found, state, isComplete, toggle } = analysis;
  const game = board.judged.value;
  const { turn } = game;
  const actions = { thinking: text().stop, idle: text().goOn, failed: playText().retry };
  const summary = found?.verdict
    ? describeVerdict(found.verdict, turn)
    : found && text().depth(found.depth);
  const score = (line: Line) =>
    found?.verdict && line.score === 0 ? playText().drawn : describeScore(line, turn);

  return (
    <section class="panel lines" aria-label={text().bestLines} data-state={state}>
      <header>
        <Switch name={text().engine} checked={isOn} onChange={onSwitch} />
        <p data-exact={found?.verdict ?? undefined}>
          {summary}
          {state === "thinking" && <span class="thinking" />}
        </p>
        {isOn && !(found?.verdict && isComplete) && (
          <button
            type="button"
            class="button quiet"
            aria-disabled={game.outcome !== null}
            onClick={toggle}
          >
            {actions[state]}
          </button>
        )}
      </header>
      {state === "failed" && (
        <p class="problem" role="alert">
          {playText().engineFailed}
        </p>
      )}
      {isOn && (found?.verdict || game.outcome) && (
        <BothVerdicts engine={engine} game={game} isLimitNoted={found?.ignores_counter ?? false} />
      )}
      {found?.ignores_counter && <p class="note">{text().ignoresCounter}</p>}
      {isOn && (
        <ol>
          {Array.from({ length: LINES }, (_, rank) => {
            const line = found?.lines[rank];
            const [first, ...rest] = line?.moves.slice(0, SHOWN_PLIES) ?? [];
            // While the engine thinks, the buttons stay: one of them may have the focus.
            if (!line && state !== "thinking") return null;
            return (
              <li key={rank}>
                <button
                  type="button"
                  aria-disabled={!first}
                  aria-label={line ? undefined : words().loading}
                  onClick={first ? () => board.play(first) : undefined}
                >
                  {line && (
                    <>
                      <b>{score(line)}</b>{" "}
                      <span>
                        {numbering(board.step.value.ply + 1)} <strong>{first}</strong>{" "}
                        {rest.join(" ")}
                      </span>
                    </>
                  )}
                </button>
              </li>
            );
          })}
        </ol>
      )}
    </section>
  );
}
