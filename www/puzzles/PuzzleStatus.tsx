import type { JSX } from "preact";
import type { Notice } from "../board/types";
import { words } from "../i18n/text";
import { describeDuty, describeEnding } from "../play/speech";
import type { Puzzle } from "./collection";
import { text } from "./text";
import type { LiveAttempt } from "./useAttempt";

export interface PuzzleStatusProps {
  live: LiveAttempt;
  theme: Puzzle["theme"];
  notice: Notice | null;
  /** Drops a half-entered move. */
  onCancel(): void;
}

export function PuzzleStatus({ live, theme, notice, onCancel }: PuzzleStatusProps): JSX.Element {
  const [headline, detail] = describe(live, theme);
  const isHalfEntered = notice?.kind === "continue_chain" || notice?.kind === "confirm";
  const isRefusal = notice ? !isHalfEntered : live.attempt.refused !== null;
  return (
    <div class="status" data-tone={live.expected ? isRefusal && "refusal" : "result"}>
      <p role="status">
        <strong>{headline}</strong> <span>{notice?.text ?? detail}</span>
      </p>
      {isHalfEntered && (
        <button type="button" class="button" onClick={onCancel}>
          {words().cancel}
        </button>
      )}
    </div>
  );
}

function describe(live: LiveAttempt, theme: Puzzle["theme"]): [string, string | undefined] {
  const { game, refused, hints, revealed, flawless } = live.attempt;
  const { expected } = live;
  const said = text();
  if (!expected) {
    const verdict = game.outcome ? describeEnding(game.outcome) : said.winning;
    return [revealed ? said.shown : flawless ? said.flawless : said.solved, verdict];
  }
  if (revealed) return [said.showing, undefined];
  if (refused) return [said.refused(refused.notation), said.tryAnother];
  if (!live.canMove) return [said.right, undefined];

  const isFirst = game.moves.length === 0;
  const headline = isFirst ? said.task : said.goOn;
  if (hints === 0) return [headline, isFirst ? said.findTheMove : describeDuty(game)];
  if (hints > 1) return [headline, said.play(expected.notation)];
  const piece = said.lookAt(expected.path[0] ?? "");
  return [headline, isFirst ? `${said.theme[theme]} ${piece}` : piece];
}
