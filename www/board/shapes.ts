import { type Brush, circle, fill, stroke } from "./canvas.ts";
import { between, distance, type Point } from "./geometry.ts";
import type { Ink } from "./theme.ts";

// The marks' shapes. The brush is scaled so that a square is one unit wide.

const EDGE = 0.032;

function edgedStroke(brush: Brush, ink: Ink, width: number, dash: number[] = []): void {
  brush.setLineDash(dash);
  stroke(brush, ink.edge, width + EDGE);
  stroke(brush, ink.color, width);
  brush.setLineDash([]);
}

function edgedFill(brush: Brush, ink: Ink): void {
  stroke(brush, ink.edge, EDGE * 1.25);
  fill(brush, ink.color);
}

function trace(brush: Brush, points: readonly Point[]): void {
  brush.beginPath();
  for (const { x, y } of points) brush.lineTo(x, y);
}

export function ring(brush: Brush, at: Point, ink: Ink, radius: number, width: number): void {
  circle(brush, at.x, at.y, radius);
  edgedStroke(brush, ink, width);
}

export function dot(brush: Brush, at: Point, ink: Ink, radius: number): void {
  circle(brush, at.x, at.y, radius);
  edgedFill(brush, ink);
}

export function box(brush: Brush, at: Point, ink: Ink, width: number): void {
  brush.beginPath();
  brush.roundRect(at.x - 0.465, at.y - 0.465, 0.93, 0.93, 0.05);
  edgedStroke(brush, ink, width);
}

export function dottedLine(brush: Brush, points: readonly Point[], ink: Ink): void {
  trace(brush, points);
  edgedStroke(brush, ink, 0.055, [0.001, 0.176]);
}

/** SVG path data for the badges' signs. */
export const SIGNS = {
  cross: "M-.06-.06L.06 .06M.06-.06L-.06 .06",
  tick: "M-.075 .005L-.02 .06L.075-.055",
  alert: "M0-.085V.015M0 .085V.086",
};

/** A sign on the upper right of a piece. */
export function badge(brush: Brush, at: Point, ink: Ink, sign: string): void {
  brush.save();
  brush.translate(at.x + 0.29, at.y - 0.29);
  dot(brush, { x: 0, y: 0 }, ink, 0.16);
  brush.lineWidth = 0.05;
  brush.stroke(new Path2D(sign));
  brush.restore();
}

export function arrow(
  brush: Brush,
  points: readonly Point[],
  ink: Ink,
  width: number,
  dash: number[],
): void {
  const [first, second] = points;
  const [bend, tip] = points.slice(-2);
  if (!first || !second || !bend || !tip) return;
  const head = 0.17 + width * 1.4;
  const tail = between(first, second, 0.22 / distance(first, second));
  const neck = between(tip, bend, head / distance(tip, bend));
  const wing = { x: (neck.y - tip.y) * 0.62, y: (tip.x - neck.x) * 0.62 };

  trace(brush, [tail, ...points.slice(1, -1), neck]);
  edgedStroke(brush, ink, width, dash);
  trace(brush, [
    tip,
    { x: neck.x + wing.x, y: neck.y + wing.y },
    { x: neck.x - wing.x, y: neck.y - wing.y },
  ]);
  brush.closePath();
  edgedFill(brush, ink);
  // Paints out the head's edge where the shaft joins it.
  trace(brush, [neck, between(neck, tip, 0.1)]);
  stroke(brush, ink.color, width);
}
