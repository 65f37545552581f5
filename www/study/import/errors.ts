import type { PdnError } from "#engine";
import { explain } from "../../i18n/errors";
import { words } from "../../i18n/text";
import { text } from "./text";

/** Names the game, the move and the cause, in the current language. */
export function explainPdn(thrown: unknown): string {
  const error = thrown as Partial<PdnError>;
  const { game, line, move_number: move, turn, notation } = error;
  const where = [
    game && text().game(game),
    line && text().line(line),
    move && text().move(move, turn ? words().color[turn] : "", notation ?? ""),
  ].filter(Boolean);
  const cause = causeOf(error) ?? explain(Object.assign(new Error(error.message), error));
  const sentence = where.length > 0 ? `${where.join(", ")}: ${cause}` : cause;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function causeOf({ code, text: quoted = "", count }: Partial<PdnError>): string | undefined {
  if (code === "other_game") return text().otherGame(quoted, count != null);
  const causes: Record<string, (quoted: string, count: number) => string> = text().causes;
  return causes[code ?? ""]?.(quoted, count ?? 0);
}
