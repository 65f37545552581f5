import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PdnSummary } from "#engine";
import { IconButton } from "../../app/controls/Icon";
import { Switch } from "../../app/controls/Switch";
import { words } from "../../i18n/text";
import { Pager } from "../Pager";
import { describeResult, pairing } from "../tags";
import { text as studyText } from "../text";
import { explainPdn } from "./errors";
import { closeShelf, PAGE, report, type Shelf } from "./shelf";
import { text } from "./text";
import type { Search } from "./worker";

export function GameList({ shelf }: { shelf: Shelf }): JSX.Element {
  const [search, matches] = [shelf.search.value, shelf.matches.value];
  const list = useRef<HTMLElement>(null);
  const find = (change: Partial<Search>) => shelf.find(change).catch(report);
  const isNarrowed = search.words !== "" || search.onlyUnreadable;
  useEffect(() => {
    list.current?.querySelector<HTMLElement>(`[data-number="${shelf.visited}"]`)?.focus();
  }, []);

  const close = () => {
    closeShelf();
    document.querySelector<HTMLElement>(".sources input")?.focus();
  };
  return (
    <section class="game-list" aria-labelledby="shelf-name" ref={list}>
      <header>
        <div>
          <h2 id="shelf-name">{shelf.name ?? text().pasted}</h2>
          <p class="note">{text().contents(shelf.total, shelf.unreadable)}</p>
        </div>
        <IconButton icon="close" label={text().closeList} onClick={close} />
      </header>
      {shelf.total > 1 && (
        <input
          type="search"
          class="field"
          value={search.words}
          aria-label={text().search}
          placeholder={text().search}
          onInput={(event) => find({ words: event.currentTarget.value })}
        />
      )}
      {shelf.unreadable > 0 && shelf.unreadable < shelf.total && (
        <Switch
          name={text().onlyUnreadable}
          checked={search.onlyUnreadable}
          onChange={(onlyUnreadable) => find({ onlyUnreadable })}
        />
      )}
      <p class="note" role="status">
        {isNarrowed && matches && text().found(matches.total)}
      </p>
      {matches && <Pager {...matches} size={PAGE} onTurn={(from) => find({ from })} />}
      {matches && matches.total > 0 && (
        <ul>
          {matches.games.map((game) => (
            <li key={game.number}>
              <Row shelf={shelf} game={game} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Row({ shelf, game }: { shelf: Shelf; game: PdnSummary }): JSX.Element {
  const { number, tags, variant, plies, result, error } = game;
  const players = pairing(tags);
  const about = [
    players && tags.Event,
    tags.Date,
    variant && words().variant[variant],
    !error && (plies > 0 ? studyText().moveCount(Math.ceil(plies / 2)) : text().problem),
  ];
  const caption = (
    <>
      <span class="number">{number}</span>{" "}
      <span>
        <strong>{players || tags.Event || text().game(number)}</strong>{" "}
        <small>{about.filter(Boolean).join(" · ")}</small>{" "}
        {error && <small class="unreadable">{explainPdn(error)}</small>}
      </span>{" "}
    </>
  );
  if (error) return <div class="game-row">{caption}</div>;
  return (
    <button
      type="button"
      class="game-row"
      data-number={number}
      onClick={() => shelf.open(number).catch(report)}
    >
      {caption}
      <span class="result">
        {shelf.opening.value === number ? words().loading : result && describeResult(result)}
      </span>
    </button>
  );
}
