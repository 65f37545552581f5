import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { levelName, words } from "../i18n/text";
import { liveOnlineGame } from "../online/live";
import type { Match } from "../play/match";
import { discardMatch, resumeMatch, unfinishedMatches } from "../play/saved";
import { Confirm } from "./controls/Dialog";
import { Icon, IconButton } from "./controls/Icon";
import { Link } from "./controls/Link";
import { route } from "./router";
import { text } from "./text";

/** Any live online game and the latest unfinished one, with any others folded away beneath it. */
export function UnfinishedGames(): JSX.Element | null {
  const [latest, ...older] = unfinishedMatches();
  const online = liveOnlineGame();
  const isOnlineElsewhere = online && !route.value.params.has("room");
  if (!latest && !isOnlineElsewhere) return null;
  return (
    <section class="unfinished" aria-label={text().unfinished}>
      {isOnlineElsewhere && (
        <div class="unfinished-game">
          <Link class="place" to={{ room: online.room }}>
            <Icon name="globe" />
            <Caption summary={`${words().variant[online.variant]} · ${text().onlineGame}`} />
          </Link>
        </div>
      )}
      {latest && <UnfinishedGame key={latest.id} match={latest} />}
      {older.length > 0 && (
        <details>
          <summary>{text().moreGames(older.length)}</summary>
          {older.map((match) => (
            <UnfinishedGame key={match.id} match={match} />
          ))}
        </details>
      )}
    </section>
  );
}

function Caption({ summary }: { summary: string }): JSX.Element {
  return (
    <span>
      <strong>{text().resume}</strong> <small>{summary}</small>
    </span>
  );
}

function UnfinishedGame({ match }: { match: Match }): JSX.Element {
  const [discarding, setDiscarding] = useState(false);
  const { game, level } = match;
  const summary = [
    words().variant[game.variant],
    level === null ? text().places.two.name : levelName(level),
    text().atMove(Math.floor(game.moves.length / 2) + 1),
  ].join(" · ");
  return (
    <div class="unfinished-game">
      <button type="button" class="place" onClick={() => resumeMatch(match)}>
        <Icon name="next" />
        <Caption summary={summary} />
      </button>
      <IconButton
        icon="trash"
        label={text().discardGame(summary)}
        onClick={() => setDiscarding(true)}
      />
      {discarding && (
        <Confirm
          title={text().discardTitle}
          action={text().discard}
          onConfirm={() => discardMatch(match)}
          onClose={() => setDiscarding(false)}
        >
          {text().discardBody}
        </Confirm>
      )}
    </div>
  );
}
