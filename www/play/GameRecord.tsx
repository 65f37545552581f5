import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SessionState } from "./session";
import { text } from "./text";

/** Moves by each side, with no progress, after which the rules call a draw. */
const MOVE_LIMIT = 40;

/** The move list and the counters. */
export function GameRecord(props: {
  state: SessionState;
  children: ComponentChildren;
}): JSX.Element {
  const { game, round, draws, spectators } = props.state;
  const { moves } = game;
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo(list.current.scrollWidth, list.current.scrollHeight);
  }, [moves.length]);

  return (
    <div class="game-record">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="moves" ref={list} tabIndex={0} aria-label={text().moves}>
        {moves.length === 0 ? (
          <p>{text().noMoves}</p>
        ) : (
          <ol>
            {Array.from({ length: Math.ceil(moves.length / 2) }, (_, turn) => (
              <li key={turn}>
                <span>{moves[2 * turn]}</span> <span>{moves[2 * turn + 1]}</span>
              </li>
            ))}
          </ol>
        )}
      </section>
      {props.children}
      <p class="counters">
        <span>{text().round(round)}</span>
        {draws > 0 && <span>{text().draws(draws)}</span>}
        {!!spectators && <span>{text().spectators(spectators)}</span>}
        <span title={text().drawCountHelp[game.variant]}>
          {text().drawCount(Math.floor(game.quiet_plies / 2), MOVE_LIMIT)}
        </span>
      </p>
    </div>
  );
}
