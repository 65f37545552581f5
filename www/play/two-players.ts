import { signal } from "@preact/signals";
import { undo } from "#rules";
import { words } from "../i18n/text";
import { endedByPlayers } from "../storage/game";
import { LocalSession } from "./local";
import { type Match, positionKey } from "./match";
import { offerPrompt } from "./offers";
import type { SessionState } from "./session";
import { text } from "./text";

/** Two people at one device. Whoever is to move is the one who resigns or offers a draw. */
export class TwoPlayerSession extends LocalSession {
  /** The position in which a draw stands offered. */
  private readonly offeredAt = signal<string | null>(null);

  protected describe(match: Match): SessionState {
    const { game } = match;
    const position = positionKey(match);
    const offered = this.offeredAt.value === position;
    const answer = (accepted: boolean) => {
      this.offeredAt.value = null;
      if (accepted) this.agreeDraw(position);
    };
    return {
      ...this.table(match, { name: text().player(1) }, { name: text().player(2) }),
      you: null,
      canMove: !game.outcome,
      actions: {
        undo: { enabled: game.moves.length > 0 && !endedByPlayers(game), run: () => this.undo() },
        draw: { enabled: !offered, run: () => this.offerDraw(position) },
        resign: { enabled: true, run: () => this.resign(game.turn) },
        next: { enabled: true, run: () => this.nextRound() },
      },
      prompt: offered ? offerPrompt("draw", words().color[game.turn], answer) : undefined,
      archive: { id: `${match.id}-${match.round}`, mode: "two" },
    };
  }

  private offerDraw(position: string): void {
    this.offeredAt.value = position;
  }

  private undo(): void {
    this.offeredAt.value = null;
    this.change(({ game }) => ({ game: undo(game, 1) }));
  }
}
