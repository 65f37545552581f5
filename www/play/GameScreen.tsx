import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../app/controls/Icon";
import { TopBar } from "../app/Page";
import { navigate } from "../app/router";
import { words } from "../i18n/text";
import { archiveGames, findGame } from "../storage/archive";
import { GameTable } from "./GameTable";
import { RulesDialog } from "./RulesDialog";
import type { Session, SessionState } from "./session";
import { text } from "./text";

export interface GameScreenProps {
  session: Session;
  /** Buttons for the top bar. */
  tools?: ComponentChildren;
  /** A panel of the mode's own, under the buttons. */
  children?: ComponentChildren;
}

/** The whole screen for a game of any kind. */
export function GameScreen({ session, tools, children }: GameScreenProps): JSX.Element {
  const state = session.state.value;
  const { game, archive, watching } = state;
  const [showsRules, setShowsRules] = useState(false);

  useEffect(() => {
    if (!watching && game.moves.length > 0) void file(state);
  }, [game.outcome?.reason, archive?.id]);

  const review = async () => {
    await file(state);
    navigate({ mode: "study", game: archive?.id });
  };
  const allTools = (
    <>
      {tools}
      <IconButton icon="book" label={text().rules} onClick={() => setShowsRules(true)} />
    </>
  );
  return (
    <main class="game game-screen">
      <TopBar title={words().variant[game.variant]} variant={game.variant} tools={allTools} />
      <GameTable session={session} onReview={archive && review}>
        {children}
      </GameTable>
      {showsRules && <RulesDialog variant={game.variant} onClose={() => setShowsRules(false)} />}
    </main>
  );
}

/** Archives a finished game. Seeing it again after a reload does not change its date. */
async function file({ archive, game, you }: SessionState): Promise<void> {
  if (!archive || !game.outcome) return;
  const filed = (await findGame(archive.id))?.game;
  const isSame =
    filed?.moves.join() === game.moves.join() && filed.outcome?.reason === game.outcome.reason;
  if (!isSame) await archiveGames([{ ...archive, game, you, ended: Date.now() }]);
}
