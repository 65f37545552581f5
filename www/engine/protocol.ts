import type * as Wasm from "#engine";
import type { ErrorDetails } from "../i18n/errors";
import type * as Shelf from "../study/shelf/worker";

type Exports = Omit<typeof Wasm, "default" | "initSync"> & typeof Shelf;

/** Every function of the engine module, and those that keep an imported file. */
export type Calls = {
  [Name in keyof Exports as Exports[Name] extends (...args: never[]) => unknown
    ? Name
    : never]: Extract<Exports[Name], (...args: never[]) => unknown>;
};

export interface Request {
  name: keyof Calls;
  args: unknown[];
}

/** Structured cloning drops an error's own fields, so they travel as plain data. */
export type Reply = { value: unknown } | { error: ErrorDetails & { message: string } };
