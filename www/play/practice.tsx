import { type JSX, render } from "preact";
import type { VariantName } from "#rules";
import { settings } from "../app/settings";
import { memoryStore } from "../storage/record";
import { ComputerSession } from "./computer";
import { GameTable } from "./GameTable";
import { type Match, newMatch } from "./match";
import type { SessionState } from "./session";
import { useSession } from "./useSession";

class PracticeSession extends ComputerSession {
  protected override describe(match: Match): SessionState {
    return { ...super.describe(match), archive: undefined };
  }
}

/** An easy game against the computer inside another page. It saves nothing. */
export function mountPractice(element: Element, variant: VariantName): void {
  render(<Practice variant={variant} />, element);
}

function Practice({ variant }: { variant: VariantName }): JSX.Element {
  const session = useSession(() => {
    const match = newMatch({ variant, level: "easy", darkFirst: settings.value.darkFirst });
    return new PracticeSession(memoryStore(match));
  });
  return (
    <div class="game-embed">
      <div class="game">
        <GameTable session={session} />
      </div>
    </div>
  );
}
