import type { JSX } from "preact";
import { Link } from "../app/controls/Link";
import { liveOnlineGame } from "../online/live";
import { text } from "./text";

/** Stands in for every kind of engine help during the player's own online game. */
export function FairPlay(): JSX.Element {
  return (
    <div class="fair-play">
      <p>{text().fairPlay}</p>
      <Link class="button" to={{ room: liveOnlineGame()?.room }}>
        {text().backToGame}
      </Link>
    </div>
  );
}
