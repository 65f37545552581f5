import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../app/announce";
import { Confirm } from "../app/controls/Dialog";
import { Icon, IconButton } from "../app/controls/Icon";
import { Link } from "../app/controls/Link";
import { explain } from "../i18n/errors";
import { language } from "../i18n/index";
import { words } from "../i18n/text";
import { type ArchivedGame, deleteGame, listGames } from "../storage/archive";
import { pdnOfArchived, resultOf } from "./convert";
import { savePdn, writePdn } from "./export";
import { Pager } from "./Pager";
import { describeResult, pairing, shownTags } from "./tags";
import { text } from "./text";

const PAGE = 20;

export function PastGames(): JSX.Element {
  const [games, setGames] = useState<ArchivedGame[]>();
  const [wanted, setFrom] = useState(0);
  const [doomed, setDoomed] = useState<ArchivedGame>();
  const [failure, setFailure] = useState<unknown>();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void listGames().then(setGames), []);

  const total = games?.length ?? 0;
  const from = wanted < total ? wanted : Math.max(0, wanted - PAGE);
  const remove = async ({ id }: ArchivedGame) => {
    await deleteGame(id);
    setGames(await listGames());
    heading.current?.focus();
    announce(text().deleted);
  };
  const exportAll = async () => {
    setFailure(undefined);
    savePdn(text().pastGames, await writePdn(games?.map(pdnOfArchived) ?? []));
  };
  return (
    <section class="game-list" aria-labelledby="past-games">
      <header>
        <h2 id="past-games" ref={heading} tabIndex={-1}>
          {text().pastGames}
        </h2>
        {total > 0 && (
          <button type="button" class="button quiet" onClick={() => exportAll().catch(setFailure)}>
            <Icon name="download" />
            {text().exportAll}
          </button>
        )}
      </header>
      {failure !== undefined && (
        <p class="problem" role="alert">
          {explain(failure)}
        </p>
      )}
      {games?.length === 0 && <p class="card note">{text().noPastGames}</p>}
      {total > 0 && (
        <ul>
          {games?.slice(from, from + PAGE).map((game) => (
            <PastGame key={game.id} archived={game} onDelete={() => setDoomed(game)} />
          ))}
        </ul>
      )}
      <Pager from={from} size={PAGE} total={total} onTurn={setFrom} />
      {doomed && (
        <Confirm
          title={text().deleteTitle}
          action={text().delete}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {text().deleteBody}
        </Confirm>
      )}
    </section>
  );
}

function PastGame(props: { archived: ArchivedGame; onDelete(): void }): JSX.Element {
  const { game, ...played } = props.archived;
  const { id, you, ended, mode } = played;
  const named = pairing(shownTags({ tags: {}, played }));
  const players = named || text().modes[mode];
  const when = new Date(ended).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const length = text().moveCount(Math.ceil(game.moves.length / 2));
  const about = [words().variant[game.variant], named && text().modes[mode], length];
  const result = resultOf(game);
  const own = you && result && result !== "draw" ? (result === you ? "won" : "lost") : undefined;
  return (
    <li>
      <Link class="game-row" to={{ mode: "study", game: id }}>
        <span>
          <strong>{players}</strong> <small>{about.filter(Boolean).join(" · ")}</small>{" "}
          <small>{when}</small>
        </span>{" "}
        <span class="result" data-own={own}>
          {own ? text().own[own] : result && describeResult(result)}
        </span>
      </Link>
      <IconButton
        icon="trash"
        label={text().deleteGame(`${players}, ${when}`)}
        onClick={props.onDelete}
      />
    </li>
  );
}
