import type { Mark } from "#engine";

/** The glyphs that judge a position, from White's win to Black's, and then "unclear". */
export const ASSESSMENTS = [18, 16, 14, 10, 15, 17, 19, 13];
/** By the glyphs' numbers in PDN. */
export const SIGNS: Record<number, string> = {
  7: "*",
  10: "=",
  13: "∞",
  14: "+=",
  15: "=+",
  16: "±",
  17: "∓",
  18: "+−",
  19: "−+",
};
export const GLYPHS: Record<Mark, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };
