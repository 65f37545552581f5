import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../app/controls/Dialog";
import { words } from "../../i18n/text";
import { TypedMove } from "../../play/TypedMove";
import { text as playText } from "../../play/text";
import { ICONS } from "../icons";
import { PathButton } from "../PathButton";
import { branchPoint, START } from "../sheet";
import { explainPdn } from "../shelf/errors";
import { describeResult, pairing, shownTags } from "../tags";
import { text as studyText } from "../text";
import { MoveTree } from "./MoveTree";
import type { Room } from "./room";
import { text } from "./text";

/** Who played, the moves with their variations, and the means to change them. */
export function Record({ room }: { room: Room }): JSX.Element {
  const [sheet, at, game] = [room.sheet.value, room.at.value, room.game.value];
  const [isCutting, setCutting] = useState(false);
  const tags = shownTags(sheet);
  const result = sheet.result && describeResult(sheet.result);
  const [title, ...about] = [pairing(tags), tags.Event, words().variant[sheet.variant]].filter(
    Boolean,
  );
  const inVariation = branchPoint(sheet, at) !== at;
  // A single move is quickly made again; more than that is worth a question.
  const { next, comment } = room.step.value;
  const cut = () => (next.length > 0 || comment ? setCutting(true) : room.cut());

  return (
    <section class="panel record" aria-label={playText().moves}>
      <header>
        <h2>{title}</h2>
        <p class="note">{[...about, tags.Site, tags.Date, result].filter(Boolean).join(" · ")}</p>
      </header>
      {sheet.warnings && (
        <details class="note">
          <summary>{text().brokenVariations(sheet.warnings.length)}</summary>
          {sheet.warnings.map((warning, index) => (
            <p key={index}>{explainPdn(warning)}</p>
          ))}
        </details>
      )}
      <MoveTree room={room} />
      <footer>
        <TypedMove
          state={{ game, canMove: !game.outcome }}
          onMove={(move) => room.play(move.notation)}
        />
        <PathButton
          path={ICONS.promote}
          label={text().promote}
          onClick={inVariation ? () => room.promote() : undefined}
        />
        <PathButton
          path={ICONS.erase}
          label={text().cut}
          onClick={at === START ? undefined : cut}
        />
      </footer>
      {isCutting && (
        <Confirm
          title={text().cut}
          action={studyText().delete}
          onConfirm={() => room.cut()}
          onClose={() => setCutting(false)}
        >
          {text().cutBody}
        </Confirm>
      )}
    </section>
  );
}
