// The imported file. It outlives its screen, so that Back from a game returns to the list.

import { signal } from "@preact/signals";
import { announce } from "../../app/announce";
import { route } from "../../app/router";
import { Engine, isAborted } from "../../engine/client";
import { sheetOfPdn } from "../convert";
import { openPlace } from "../place";
import { START } from "../sheet";
import { text } from "./text";
import type { Matches, Search } from "./worker";

const MOST_MEGABYTES = 50;
export const PAGE = 50;

export class Shelf {
  readonly search = signal<Search>({ words: "", onlyUnreadable: false, from: 0, size: PAGE });
  readonly matches = signal<Matches | null>(null);
  /** The number of the game that is being fetched. */
  readonly opening = signal<number | null>(null);
  /** The number of the game that was opened last. */
  visited: number | undefined;

  constructor(
    readonly engine: Engine,
    /** Null for pasted text. */
    readonly name: string | null,
    readonly total: number,
    readonly unreadable: number,
  ) {}

  async find(change: Partial<Search>): Promise<void> {
    const search = { ...this.search.peek(), from: 0, ...change };
    this.search.value = search;
    const matches = await this.engine.call("search_shelf", [search]);
    if (this.search.peek() === search) this.matches.value = matches;
  }

  async open(number: number): Promise<void> {
    const { visit } = route.peek();
    this.opening.value = number;
    try {
      const game = await this.engine.call("read_shelf", [number]);
      if (route.peek().visit !== visit || this.opening.peek() !== number) return;
      this.visited = number;
      openPlace({ sheet: sheetOfPdn(game), at: START });
    } finally {
      if (this.opening.peek() === number) this.opening.value = null;
    }
  }
}

export const shelf = signal<Shelf | null>(null);
/** The worker that is reading a file. */
export const reading = signal<Engine | null>(null);
export const problem = signal<unknown>(null);

/** A file that cannot be read leaves the one before it open. A lone game goes straight to the board. */
export async function importGames(source: File | string): Promise<void> {
  cancelImport();
  const engine = new Engine();
  const { visit } = route.peek();
  reading.value = engine;
  problem.value = null;
  try {
    const isPasted = typeof source === "string";
    if ((isPasted ? source.length : source.size) > MOST_MEGABYTES * 2 ** 20) {
      throw Object.assign(new Error(), { code: "too_large", count: MOST_MEGABYTES });
    }
    const { total, unreadable } = await engine.call("open_shelf", [source]);
    const opened = new Shelf(engine, isPasted ? null : source.name, total, unreadable);
    await opened.find({});
    shelf.peek()?.engine.dispose();
    reading.value = null;
    shelf.value = opened;
    if (total > 1 || unreadable > 0) announce(text().contents(total, unreadable));
    else if (route.peek().visit === visit) await opened.open(1).catch(report);
  } catch (error) {
    engine.dispose();
    report(error);
  } finally {
    if (reading.peek() === engine) reading.value = null;
  }
}

export function cancelImport(): void {
  reading.peek()?.dispose();
  reading.value = null;
}

export function closeShelf(): void {
  shelf.peek()?.engine.dispose();
  shelf.value = null;
}

export function report(error: unknown): void {
  if (!isAborted(error)) problem.value = error;
}
