import type { Mark } from "#engine";

export const MARKS = ["inaccuracy", "mistake", "blunder"] as const satisfies Mark[];
export const GLYPHS: Record<Mark, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };
