// Who played a game, where and when.

import type { PdnResult } from "#engine";
import type { Color, VariantName } from "#rules";
import { levelName, words } from "../i18n/text";
import { text as playText } from "../play/text";
import { dateOf, dayOf } from "../ui/today";
import { text } from "./text";
import type { GameTree } from "./tree";

export const RESULTS = ["white", "draw", "black"] as const satisfies PdnResult[];

type Source = Pick<GameTree, "tags" | "played">;

/** The tags as the owner of this device reads them. */
export function shownTags(source: Source): Record<string, string> {
  return tagsOf(source, playText().you);
}

/** The tags for anyone else, to whom "You" would be wrong. */
export function exportedTags(source: Source): Record<string, string> {
  return tagsOf(source, text().player);
}

/** The colours as each game's literature lists them. */
export function inOrder(variant: VariantName | null): [Color, Color] {
  return variant === "english" ? ["black", "white"] : ["white", "black"];
}

/** Such as "Tinsley – Chinook"; empty if neither is named. */
export function pairing(tags: Record<string, string>, variant: VariantName | null): string {
  const { White, Black } = tags;
  // Books of problems name their players by their colours.
  if ([White, Black].every((name) => !name || /^(white|black|red)$/i.test(name))) return "";
  const name = (color: Color) => (color === "white" ? White : Black) || words().color[color];
  return inOrder(variant).map(name).join(" – ");
}

export function describeResult(result: PdnResult): string {
  return result === "draw" ? playText().drawn : text().won(words().color[result]);
}

export function pdnDate(time: number): string {
  return dateOf(dayOf(time)).replaceAll("-", ".");
}

function tagsOf({ tags, played }: Source, self: string): Record<string, string> {
  if (!played) return tags;
  const { mode, you, level, names, ended } = played;
  const name = (color: Color): string => {
    if (names?.[color]) return names[color];
    if (color === you) return self;
    if (level !== undefined) return `${words().computer} (${levelName(level)})`;
    return text().opponent;
  };
  return {
    Event: text().modes[mode],
    Date: pdnDate(ended),
    ...((you || names) && { White: name("white"), Black: name("black") }),
    ...tags,
  };
}
