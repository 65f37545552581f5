// Links that carry a whole game or position in themselves.

import { type Game, new_game, undo, type VariantName } from "#rules";
import { LinkError, oneOf, variantOf } from "../app/links";
import type { Query } from "../app/router";
import { settings } from "../app/settings";
import { text as appText } from "../app/text";
import { type ErrorDetails, explain } from "../i18n/errors";
import { sheetOfGame } from "./convert";
import {
  branchPoint,
  lineAfter,
  notationAt,
  type Sheet,
  START,
  type StepId,
  stepAt,
} from "./sheet";
import { exportedTags } from "./tags";

/** A sheet, and the step that is on the board. */
export interface Place {
  sheet: Sheet;
  at: StepId;
}

export function positionLink(variant: VariantName, fen: string): Query {
  return { mode: "study", variant, fen };
}

/** The main line, the players and the result. Variations and comments travel in PDN. */
export function gameLink({ sheet, at }: Place): Query {
  const { variant, result } = sheet;
  const { fen } = stepAt(sheet, START);
  const moves = lineAfter(sheet).map((id) => notationAt(sheet, id));
  if (moves.length === 0) return positionLink(variant, fen);
  const { White: white, Black: black } = exportedTags(sheet);
  return {
    mode: "study",
    variant,
    fen: fen === new_game({ variant }).fen ? undefined : fen,
    moves: moves.join(" "),
    ply: stepAt(sheet, branchPoint(sheet, at)).ply || undefined,
    white,
    black,
    result: result ?? undefined,
  };
}

/** Throws a `LinkError` that names what is wrong with the link. */
export function placeOfLink(params: URLSearchParams): Place {
  const game = sheetOfGame(gameOfLink(params));
  const [White, Black] = [params.get("white"), params.get("black")];
  const sheet = {
    ...game,
    tags: { ...(White && { White }), ...(Black && { Black }) },
    result: oneOf(params, "result", ["white", "black", "draw"] as const) ?? game.result,
  };
  const ply = params.get("ply") ?? "";
  const at = [START, ...lineAfter(sheet)][Number(ply)];
  if (at === undefined) throw new LinkError(appText().badParameter("ply", ply));
  return { sheet, at };
}

export function gameOfLink(params: URLSearchParams): Game {
  const fen = params.get("fen")?.trim() || undefined;
  const moves = params.get("moves")?.match(/[^\s,]+/g) ?? [];
  const written = [fen, moves.join().toLowerCase()].join("");
  const implied = /[a-h]\d/.test(written) ? "turkish" : "english";
  const variant = written && !params.get("variant") ? implied : variantOf(params);
  // A link means the same to everyone, so only an empty board follows the setting.
  const first = !written && variant === "english" && settings.value.darkFirst ? "black" : "white";
  const replay = (adjudicate: boolean) =>
    undo({ ...new_game({ variant, first, fen, adjudicate }), moves }, 0);
  try {
    return orPastDraws(replay);
  } catch (error) {
    throw new LinkError(explain(error));
  }
}

/** An imported game may go on past one of our automatic draws. */
function orPastDraws(replay: (adjudicate: boolean) => Game): Game {
  try {
    return replay(true);
  } catch (error) {
    if ((error as ErrorDetails).code !== "game_over") throw error;
    return replay(false);
  }
}
