import type { Prompt } from "./session";
import { text } from "./text";

export type OfferKind = keyof typeof text.en.offers;

/** The question put to a player when `from`, a name, makes an offer. */
export function offerPrompt(
  kind: OfferKind,
  from: string,
  answer: (accepted: boolean) => void,
): Prompt {
  return {
    text: text().offers[kind](from),
    answers: [
      { label: text().accept, run: () => answer(true) },
      { label: text().decline, run: () => answer(false) },
    ],
  };
}
