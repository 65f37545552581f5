import type { Color, Layout } from "./types.ts";

export const SIDE = 8;
/** The frame's width, as a share of the whole board's. `board.css` insets the grid by as much. */
export const FRAME = 0.03;

/** Measured in squares from the top left corner of the playing area. */
export interface Point {
  x: number;
  y: number;
}

/** The centre of each playable square. */
export type Centres = ReadonlyMap<string, Point>;

export function centresOf(layout: Layout, bottom: Color): Centres {
  return new Map(
    layout.squares.map(({ name, file, rank }) => {
      const [x, y] = [file + 0.5, rank + 0.5];
      return [name, bottom === "white" ? { x, y: SIDE - y } : { x: SIDE - x, y }];
    }),
  );
}

export function pointsOf(centres: Centres, squares: readonly string[]): Point[] {
  return squares.flatMap((square) => centres.get(square) ?? []);
}

export function squareAt(centres: Centres, point: Point): string | null {
  const [x, y] = [Math.floor(point.x) + 0.5, Math.floor(point.y) + 0.5];
  for (const [square, centre] of centres) {
    if (centre.x === x && centre.y === y) return square;
  }
  return null;
}

/** The squares that show their names. Coordinates, such as "e4", are needed only along two edges. */
export function labelled(centres: Centres): [string, Point][] {
  return [...centres].filter(([name, { x, y }]) => /^\d/.test(name) || x < 1 || y > SIDE - 1);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Maps board coordinates to the pixels of a canvas `size` wide. */
export interface Scale {
  size: number;
  /** The width of a square. */
  unit: number;
  /** Rounded, so that squares and resting pieces have sharp edges. */
  pixel(coordinate: number): number;
}

export function scaleOf(size: number): Scale {
  const unit = (size * (1 - 2 * FRAME)) / SIDE;
  return { size, unit, pixel: (coordinate) => Math.round(size * FRAME + coordinate * unit) };
}
