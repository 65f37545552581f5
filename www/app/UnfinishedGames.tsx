import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { levelName, words } from "../i18n/text";
import type { Match } from "../play/match";
import { discardMatch, resumeMatch, unfinishedMatches } from "../play/saved";
import { Confirm } from "./controls/Dialog";
import { Icon, IconButton } from "./controls/Icon";
import { text } from "./text";

/** The latest unfinished game, with any others folded away beneath it. */
export function UnfinishedGames(): JSX.Element | null {
  const [latest, ...older] = unfinishedMatches();
  if (!latest) return null;
  return (
    <section class="unfinished" aria-label={text().unfinished}>
      <UnfinishedGame key={latest.id} match={latest} />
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
        <span>
          <strong>{text().resume}</strong> <small>{summary}</small>
        </span>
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
