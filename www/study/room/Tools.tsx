import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../app/controls/Icon";
import { navigate } from "../../app/router";
import { text as playText } from "../../play/text";
import { Tool } from "../Desk";
import { ICONS } from "../icons";
import { positionLink } from "../link";
import { PlayOnDialog } from "../PlayOnDialog";
import { keepPlace } from "../place";
import { text as studyText } from "../text";
import type { Reviewer } from "./reviewer";
import type { Room } from "./room";
import { ShareDialog } from "./ShareDialog";
import { text } from "./text";

export interface ToolsProps {
  room: Room;
  /** Absent while the engine may not help. */
  reviewer: Reviewer | undefined;
  onFlip(): void;
}

export function Tools({ room, reviewer, onFlip }: ToolsProps): JSX.Element {
  const [open, setOpen] = useState<"play" | "share" | null>(null);
  const close = () => setOpen(null);
  const game = room.game.value;
  const place = { sheet: room.sheet.value, at: room.at.value };
  const canReview = reviewer && !reviewer.isRunning && reviewer.pending.value.length > 0;
  const edit = () => {
    keepPlace(place);
    navigate({ ...positionLink(game.variant, game.fen), view: "editor" });
  };
  return (
    <div class="desk-tools">
      <Tool
        icon={<Icon name="chart" />}
        name={playText().review}
        onClick={canReview ? () => reviewer.start() : undefined}
      />
      <Tool icon={<Icon name="play" />} name={studyText().playOn} onClick={() => setOpen("play")} />
      <Tool icon={<Icon path={ICONS.edit} />} name={text().edit} onClick={edit} />
      <Tool icon={<Icon name="flip" />} name={playText().flip} onClick={onFlip} />
      <Tool icon={<Icon name="link" />} name={text().share} onClick={() => setOpen("share")} />
      {open === "play" && <PlayOnDialog position={game} onClose={close} />}
      {open === "share" && <ShareDialog place={place} onClose={close} />}
    </div>
  );
}
