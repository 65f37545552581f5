import type { JSX } from "preact";
import type { Verdict } from "#engine";
import { type Color, type Game, new_game } from "#rules";
import type { Engine } from "../../engine/client";
import { words } from "../../i18n/text";
import { opposite } from "../../play/session";
import { useAnswer } from "../../ui/useAnswer";
import { resultOf } from "../convert";
import { text } from "./text";

export function describeVerdict(verdict: Verdict, turn: Color): string {
  if (verdict === "draw") return text().exactDraw;
  return text().exactWin(words().color[verdict === "win" ? turn : opposite(turn)]);
}

interface BothVerdictsProps {
  engine: Engine;
  game: Game;
  /** The panel says already that the move limit is left out, as it is here. */
  isLimitNoted: boolean;
}

/** Both results of a solved position about which the standard and the tournament rules disagree. */
export function BothVerdicts({
  engine,
  game,
  isLimitNoted,
}: BothVerdictsProps): JSX.Element | null {
  const { variant, fen, turn } = game;
  const solve = async (rules: Game["rules"]): Promise<Verdict | null> => {
    const position = new_game({ variant, rules, fen });
    const result = resultOf(position);
    if (result) return result === "draw" ? "draw" : "loss";
    return (await engine.call("analyse", [position, { depth: 1 }])).verdict;
  };
  const both = useAnswer(() => Promise.all([solve("standard"), solve("tournament")]), [fen]);
  const [standard, tournament] = both.isStale ? [] : (both.value ?? []);
  if (!standard || !tournament || standard === tournament) return null;
  const { standard: one, tournament: other } = text().underRules;
  return (
    <p class="note both-verdicts">
      <span>{one(describeVerdict(standard, turn))}</span>{" "}
      <span>{other(describeVerdict(tournament, turn))}</span>{" "}
      {game.quiet_plies > 0 && !isLimitNoted && <span>{text().ignoresCounter}</span>}
    </p>
  );
}
