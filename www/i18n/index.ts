import { signal } from "@preact/signals";

export const LANGUAGES = ["en", "tr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language on screen. A component or an effect that reads a catalogue follows it. */
export const language = signal<Language>("en");

export type Message =
  | string
  | ((...values: never[]) => string)
  | readonly Message[]
  | { readonly [key: string]: Message };

/** Call it for the messages in the current language. */
export type Catalogue<T> = (() => T) & Readonly<Record<Language, T>>;

/**
 * Defines one feature's messages. English gives the shape, and Turkish must match it.
 * Export the result from a file named `text.ts` or `*.text.ts`, where the tests look for it.
 */
export function catalogue<T extends Record<string, Message>>(messages: {
  en: T;
  tr: NoInfer<T>;
}): Catalogue<T> {
  return Object.assign(() => messages[language.value], messages);
}

/** The first of `tags` (such as "tr-TR") that we speak. */
export function firstSpoken(tags: readonly (string | null | undefined)[]): Language {
  for (const tag of tags) {
    const spoken = LANGUAGES.find((code) => code === tag?.toLowerCase().split("-")[0]);
    if (spoken) return spoken;
  }
  return "en";
}
