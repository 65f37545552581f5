import type { JSX } from "preact";
import type { Notice } from "../../board/types";
import { words } from "../../i18n/text";
import { describeDuty, describeEnding } from "../../play/speech";
import { text as playText } from "../../play/text";
import { resultOf } from "../convert";
import { ICONS } from "../icons";
import { PathButton } from "../PathButton";
import { START } from "../sheet";
import { describeResult } from "../tags";
import type { Room } from "./room";
import { text } from "./text";

export interface StepperProps {
  room: Room;
  notice: Notice | null;
  /** Drops a half-entered move. */
  onCancel(): void;
}

/** The buttons that go through the game, around the status line. */
export function Stepper({ room, notice, onCancel }: StepperProps): JSX.Element {
  const game = room.game.value;
  const [canGoBack, canGoOn] = [room.at.value !== START, room.ahead.value !== undefined];
  const isLast = room.at.value === room.mainLine.value.at(-1);
  const result = resultOf(game) ?? (isLast ? room.sheet.value.result : null);
  const detail = game.outcome ? describeEnding(game.outcome) : (notice?.text ?? describeDuty(game));
  const isHalfEntered = notice?.kind === "continue_chain" || notice?.kind === "confirm";
  const back = () => (isHalfEntered ? onCancel() : room.goTo(room.step.value.parent));
  return (
    <div class="stepper">
      <PathButton
        path={ICONS.first}
        label={text().first}
        onClick={canGoBack ? () => room.goTo(START) : undefined}
      />
      <PathButton
        path={ICONS.back}
        label={isHalfEntered ? words().cancel : text().back}
        onClick={canGoBack || isHalfEntered ? back : undefined}
      />
      <p role="status">
        <strong>
          {result ? describeResult(result) : playText().toMove(words().color[game.turn])}
        </strong>{" "}
        <span>{detail}</span>
      </p>
      <span data-forward>
        <PathButton
          path={ICONS.forward}
          label={text().forward}
          onClick={canGoOn ? () => room.goTo(room.ahead.value) : undefined}
        />
      </span>
      <PathButton
        path={ICONS.last}
        label={text().last}
        onClick={canGoOn ? () => room.goToEnd() : undefined}
      />
    </div>
  );
}
