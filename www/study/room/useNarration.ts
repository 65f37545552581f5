import { useLayoutEffect, useRef } from "preact/hooks";
import { announce, prepareAnnouncer } from "../../app/announce";
import { liveOnlineGame } from "../../online/live";
import { describeMove } from "../../play/speech";
import { moverOf } from "../sheet";
import type { Room } from "./room";
import { text } from "./text";
import { describeFault, moveNumber } from "./wording";

/** Says each step that the player arrives at, with its fault and its comment. */
export function useNarration(room: Room): void {
  const at = room.at.value;
  const said = useRef(at);
  useLayoutEffect(() => {
    prepareAnnouncer();
    if (said.current === at) return;
    said.current = at;
    const step = room.step.value;
    const { move, preface, comment, next } = step;
    const sentences = [
      preface,
      move ? `${moveNumber(step.ply)}. ${describeMove(move, moverOf(step))}` : text().atStart,
      !liveOnlineGame() && describeFault(step),
      comment,
      next.length > 1 && text().branches(next.length),
    ];
    announce(sentences.filter(Boolean).join(" "));
  }, [at]);
}
