// Links that carry a whole game or position in themselves.

import { type Game, new_game } from "#rules";
import { explain } from "../i18n/errors";
import { RULES } from "../storage/schemas";
import { LinkError, oneOf, variantOf } from "../ui/links";
import type { Query } from "../ui/router";
import { openingColor } from "../ui/settings";
import { text as appText } from "../ui/text";
import { treeOfGame } from "./convert";
import { exportedTags, RESULTS } from "./tags";
import {
  addLine,
  branchPoint,
  type GameTree,
  lineAfter,
  mainMoves,
  notationAt,
  pathTo,
  replay,
  START,
  type StepId,
  stepAt,
} from "./tree";

/** A tree, and the step that is on the board. */
export interface Place {
  tree: GameTree;
  at: StepId;
}

type Setting = Pick<Game, "variant" | "rules">;

/** A link without rules has the standard ones. */
export function rulesLink({ variant, rules }: Setting): Query {
  return { variant, rules: rules === "standard" ? undefined : rules };
}

export function positionLink(setting: Setting, fen: string): Query {
  return { mode: "study", ...rulesLink(setting), fen };
}

/** So many plies of the main line, and then the moves of a variation. */
export function stepLink({ tree, at }: Place): Query {
  const { ply } = stepAt(tree, branchPoint(tree, at));
  const line = pathTo(tree, at)
    .slice(ply)
    .map((id) => notationAt(tree, id));
  return { ply, line: line.join(" ") || undefined };
}

/** The main line, the players, the result and the place. Other variations and comments travel in PDN. */
export function gameLink(place: Place): Query {
  const { tree } = place;
  const { variant, rules, result } = tree;
  const { fen } = stepAt(tree, START);
  const moves = mainMoves(tree);
  if (moves.length === 0) return positionLink(tree, fen);
  const { White: white, Black: black } = exportedTags(tree);
  const { ply, line } = stepLink(place);
  return {
    ...positionLink(tree, fen),
    fen: fen === new_game({ variant, rules }).fen ? undefined : fen,
    moves: moves.join(" "),
    ply: ply || undefined,
    line,
    white,
    black,
    result: result ?? undefined,
  };
}

/** Throws a `LinkError` that names what is wrong with the link. */
export function placeOfLink(params: URLSearchParams): Place {
  const game = gameOfLink(params);
  const [White, Black] = [params.get("white"), params.get("black")];
  const tags = { ...(White && { White }), ...(Black && { Black }) };
  // A draw by rule does not end the line: it can be played on.
  const result = oneOf(params, "result", RESULTS) ?? game.outcome?.winner ?? null;
  return placeIn({ ...treeOfGame(game), tags, result }, params);
}

/** The step that `ply` and `line` name. Throws likewise. */
export function placeIn(tree: GameTree, params: URLSearchParams): Place {
  const ply = params.get("ply") ?? "";
  const at = [START, ...lineAfter(tree)][Number(ply)];
  if (at === undefined) throw new LinkError(appText().badParameter("ply", ply));
  const [grown, steps] = asLinkError(() => addLine(tree, at, movesOf(params, "line")));
  return { tree: grown, at: steps.at(-1) ?? at };
}

export function gameOfLink(params: URLSearchParams): Game {
  const fen = params.get("fen")?.trim() || undefined;
  const moves = movesOf(params, "moves");
  const [variant, rules] = [variantOf(params), oneOf(params, "rules", RULES)];
  // A link means the same to everyone, so only an empty board follows the setting.
  const first = fen || rules || moves.length > 0 ? undefined : openingColor(variant);
  return asLinkError(() => replay({ variant, rules, first, fen, moves }));
}

function movesOf(params: URLSearchParams, name: string): string[] {
  return params.get(name)?.match(/[^\s,]+/g) ?? [];
}

function asLinkError<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new LinkError(explain(error));
  }
}
