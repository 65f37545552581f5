import type { JSX } from "preact";
import { words } from "../../i18n/text";
import { GLYPHS } from "../marks";
import { playOn } from "../PlayOnDialog";
import { keepPlace } from "../place";
import { gameAt, moverOf, notationAt, type StepId, stepAt } from "../sheet";
import { reviewText } from "./review.text";
import type { Guide, Room } from "./room";
import { describeCause, numbering } from "./wording";

/** What went wrong with one move, and what to do about it. */
export function FaultCard({ room, id }: { room: Room; id: StepId }): JSX.Element | null {
  const [sheet, guide] = [room.sheet.value, room.guide.value];
  const step = stepAt(sheet, id);
  const { review } = step;
  if (!review?.fault) return null;
  const { mark, cause } = review.fault;
  const mover = moverOf(step);

  const tryAgain = () => {
    keepPlace({ sheet, at: id });
    playOn(gameAt(sheet, step.parent), mover, sheet.played?.level);
  };
  const lineButton = (line: Guide["line"]) => (
    <button
      type="button"
      class="button"
      aria-pressed={guide?.line === line}
      onClick={() => (guide?.line === line ? room.leaveGuide() : room.show(id, line))}
    >
      {reviewText().lines[line]}
    </button>
  );
  return (
    <div class="fault">
      <h2>
        <span class="glyph" data-mark={mark} aria-hidden="true">
          {GLYPHS[mark]}
        </span>{" "}
        {reviewText().marks[mark]}{" "}
        <small>
          {words().color[mover]}, {numbering(step.ply)} {notationAt(sheet, id)}
        </small>
      </h2>
      <p>
        {describeCause(cause, mover)}{" "}
        <strong>{reviewText().betterWas(review.best.moves[0] ?? "")}</strong>
      </p>
      <div class="even-row">
        {review.played.moves.length > 1 && lineButton("played")}
        {lineButton("best")}
        <button type="button" class="button primary" onClick={tryAgain}>
          {reviewText().tryAgain}
        </button>
      </div>
      {guide && (
        <p class="guide">
          {guide.steps.map((shown) => (
            <button
              key={shown}
              type="button"
              class="move"
              aria-current={shown === room.at.value}
              onClick={() => room.goTo(shown)}
            >
              {notationAt(sheet, shown)}
            </button>
          ))}
        </p>
      )}
    </div>
  );
}
