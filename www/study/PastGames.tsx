import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { VariantName } from "#rules";
import { deleteGame, type OnProgress } from "../games/archive";
import { pastGameKey } from "../games/reviews";
import { language } from "../i18n/index";
import { words } from "../i18n/text";
import { announce } from "../ui/announce";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import { Progress, type Task } from "../ui/Progress";
import { useAnswer } from "../ui/useAnswer";
import { DeleteButton } from "./DeleteButton";
import { savePdn, writePdn } from "./export";
import { explainPdn } from "./import/errors";
import { isSearching, type LiveFilters } from "./library/filters";
import { index, indexPastGames } from "./library/index";
import { forget } from "./library/store";
import { text as libraryText } from "./library/text";
import { Pager } from "./Pager";
import { listPastGames, type PastGame, pastGamesAsPdn } from "./past-games";
import { describeResult, pairing, shownTags } from "./tags";
import { text } from "./text";

const PAGE = 20;

export function PastGames(props: { filters: LiveFilters; variant: VariantName }): JSX.Element {
  const { filters, variant } = props;
  const [all, setGames] = useState<PastGame[]>();
  const [failure, setFailure] = useState<unknown>();
  const heading = useRef<HTMLHeadingElement>(null);
  const [task, setTask] = useState<Task>();
  const run = (work: (onProgress: OnProgress) => Promise<void>) => {
    const label = words().loading;
    setFailure(undefined);
    setTask({ label });
    work((done, all) => setTask({ label, share: all > 0 ? done / all : 0 }))
      .catch(setFailure)
      .finally(() => setTask(undefined));
  };
  useEffect(() => {
    run(async (onProgress) => {
      const listed = await listPastGames(onProgress);
      setGames(listed.games);
      setFailure(listed.error);
    });
  }, []);

  const query = filters.q.trim();
  const indexed = useMemo(() => query && indexPastGames(), [query === ""]);
  const matches = useAnswer(async () => {
    await indexed;
    return query ? index.call("searchPast", [query]) : undefined;
  }, [query]);
  const games = useMemo(
    () =>
      all?.filter(
        (game) =>
          game.variant === variant &&
          (!filters.result || game.result === filters.result) &&
          (!query || matches.value?.has(game.id)),
      ),
    [all, variant, filters.result, query, matches.value],
  );
  const total = games?.length ?? 0;
  const from = Math.min(filters.past, PAGE * Math.max(0, Math.ceil(total / PAGE) - 1));
  const shownFailure = failure ?? matches.error;
  const remove = async ({ id }: PastGame) => {
    await deleteGame(id);
    await forget(pastGameKey(id));
    setGames((held) => held?.filter((game) => game.id !== id));
    heading.current?.focus();
    announce(text().deleted);
  };
  const exportAll = async (onProgress: OnProgress) => {
    savePdn(text().pastGames, await writePdn(pastGamesAsPdn(all ?? [], onProgress)));
  };
  return (
    <section class="game-list" aria-labelledby="past-games">
      <header>
        <h2 id="past-games" ref={heading} tabIndex={-1}>
          {text().pastGames}
        </h2>
        {Boolean(all?.length) && (
          <button
            type="button"
            class="button quiet"
            aria-disabled={task !== undefined}
            onClick={() => task || run(exportAll)}
          >
            <Icon name="download" />
            {text().exportAll}
          </button>
        )}
      </header>
      {task && <Progress {...task} />}
      {shownFailure !== undefined && (
        <p class="problem" role="alert">
          {explainPdn(shownFailure)}
        </p>
      )}
      {games?.length === 0 && shownFailure === undefined && !matches.isStale && (
        <p class="card note">
          {isSearching(filters)
            ? libraryText().found(0)
            : all?.length
              ? text().onlyOtherGames
              : text().noPastGames}
        </p>
      )}
      {total > 0 && (
        <ul>
          {games?.slice(from, from + PAGE).map((game) => (
            <Row
              key={game.id}
              played={game}
              ply={matches.value?.get(game.id) ?? undefined}
              onDelete={() => remove(game)}
            />
          ))}
        </ul>
      )}
      <Pager from={from} size={PAGE} total={total} onTurn={(past) => filters.change({ past })} />
    </section>
  );
}

function Row(props: {
  played: PastGame;
  ply: number | undefined;
  onDelete(): Promise<void>;
}): JSX.Element {
  const { played } = props;
  const { id, you, ended, mode, variant, plies, result, tags = {} } = played;
  const named = pairing(shownTags({ tags, played }), variant);
  const players = named || text().modes[mode];
  const when = new Date(ended).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const length = text().moveCount(Math.ceil(plies / 2));
  const about = [words().variant[variant], named && text().modes[mode], length];
  const own = you && result && result !== "draw" ? (result === you ? "won" : "lost") : undefined;
  return (
    <li>
      <Link class="game-row" to={{ mode: "study", game: id, ply: props.ply }}>
        <span>
          <strong>{players}</strong> <small>{about.filter(Boolean).join(" · ")}</small>{" "}
          <small>{when}</small>
        </span>{" "}
        <span class="result" data-own={own}>
          {own ? text().own[own] : result && describeResult(result)}
        </span>
      </Link>
      <DeleteButton
        name={`${players}, ${when}`}
        title={text().deleteTitle}
        onDelete={props.onDelete}
      />
    </li>
  );
}
