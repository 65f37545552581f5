import { computed, effect, untracked } from "@preact/signals";
import { type Color, end_game, type Move, play } from "#rules";
import { settings } from "../app/settings";
import type { Store } from "../storage/record";
import { type Match, nextRound, positionKey, reopened, score } from "./match";
import { opposite, type Player, type Session, type SessionState } from "./session";

type Identity = Omit<Player, "wins">;

/** What games refereed on this device have in common. */
export abstract class LocalSession implements Session {
  readonly state = computed(() => this.describe(this.store.value));

  constructor(protected readonly store: Store<Match>) {}

  protected abstract describe(match: Match): SessionState;

  /** Starts the session's own work, and returns how to stop it. */
  start(): () => void {
    let darkFirst = settings.value.darkFirst;
    return effect(() => {
      if (settings.value.darkFirst === darkFirst) return;
      darkFirst = !darkFirst;
      untracked(() => this.store.update((match) => reopened(match, darkFirst)));
    });
  }

  play(move: Move): boolean {
    return this.change(({ game }) => ({ game: play(game, move.notation) }));
  }

  /** Changes the match, unless it has left the position `seen`, here or in another tab. */
  protected change(
    edit: (match: Match) => Partial<Match>,
    seen = positionKey(this.store.value),
  ): boolean {
    let current = false;
    this.store.update((match) => {
      current = positionKey(match) === seen;
      return current ? { ...match, ...edit(match), updated: Date.now() } : match;
    });
    return current;
  }

  protected resign(loser: Color): void {
    const outcome = { winner: opposite(loser), reason: "resigned" } as const;
    this.change(({ game }) => (game.outcome ? {} : { game: end_game(game, outcome) }));
  }

  protected agreeDraw(seen?: string): void {
    this.change(({ game }) => ({ game: end_game(game, { winner: null, reason: "agreed" }) }), seen);
  }

  protected nextRound(): void {
    this.change((match) => nextRound(match, settings.value.darkFirst));
  }

  protected table(
    match: Match,
    one: Identity,
    two: Identity,
  ): Pick<SessionState, "game" | "bottom" | "players" | "round" | "draws"> {
    const total = score(match);
    const near = { ...one, wins: total.one };
    const far = { ...two, wins: total.two };
    return {
      game: match.game,
      bottom: match.color,
      players: match.color === "white" ? { white: near, black: far } : { white: far, black: near },
      round: match.round,
      draws: total.draws,
    };
  }
}
