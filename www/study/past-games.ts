import type { PdnGame, PdnResult } from "#engine";
import type { VariantName } from "#rules";
import { findGames, type OnProgress, readGames, reportDamaged } from "../games/archive";
import { type ArchivedGame, isSound } from "../games/game";
import { pastGameKey } from "../games/reviews";
import { pdnOfArchived, resultOf } from "./convert";
import { editOfPast, edits, rescueFromPast } from "./library/store";

const REPLAYED_AT_ONCE = 50;

/** What the list shows of a game. Fifty thousand of these are light, where the games are not. */
export interface PastGame extends Omit<ArchivedGame, "game"> {
  variant: VariantName;
  plies: number;
  result: PdnResult | null;
  /** Those that the player wrote. */
  tags: Record<string, string> | undefined;
}

/** The latest first. If the database fails, those that could be read come with the error. */
export async function listPastGames(
  onProgress: OnProgress,
): Promise<{ games: PastGame[]; error?: unknown }> {
  const found: PastGame[] = [];
  let error: unknown;
  const changes = await edits.read().catch((thrown): undefined => {
    error = thrown;
  });
  try {
    for await (const { games } of readGames(onProgress)) {
      // Spreading would give each object a shape of its own, and make the sort many times slower.
      for (const { id, ended, mode, you, level, names, game } of games) {
        const stored = changes?.[pastGameKey(id)];
        const edited = editOfPast({ ended }, stored)?.game;
        if (stored && !edited) await rescueFromPast(id, stored);
        const [variant, plies] = [game.variant, game.moves.length];
        const [result, tags] = [edited?.result ?? resultOf(game), edited?.tags];
        found.push({ id, ended, mode, you, level, names, variant, plies, result, tags });
      }
    }
  } catch (thrown) {
    error = thrown;
  }
  return { games: found.sort((a, b) => b.ended - a.ended), error };
}

/** A game that breaks the rules is reported and left out. */
export async function* pastGamesAsPdn(
  list: PastGame[],
  onProgress: OnProgress,
): AsyncGenerator<PdnGame[]> {
  const changes = await edits.read();
  const asEdited = (archived: ArchivedGame): PdnGame => {
    const played = pdnOfArchived(archived);
    const edit = editOfPast(archived, changes[pastGameKey(archived.id)]);
    return edit ? { ...edit.game, tags: { ...played.tags, ...edit.game.tags } } : played;
  };
  for (let from = 0; from < list.length; from += REPLAYED_AT_ONCE) {
    onProgress(from, list.length);
    const games = await findGames(list.slice(from, from + REPLAYED_AT_ONCE).map(({ id }) => id));
    const sound = games.filter(({ game }) => isSound(game));
    games.filter((game) => !sound.includes(game)).forEach(reportDamaged);
    yield sound.map(asEdited);
  }
}
