// A position as a picture to print or post. It is one list of shapes, drawn as SVG or as PNG.

import { type Color, layout, pieces, type VariantName } from "#rules";

export interface Diagram {
  variant: VariantName;
  fen: string;
  bottom: Color;
  arrows: readonly { from: string; to: string; color?: string }[];
}

type Shape =
  | { path: string; fill: string; stroke?: string; width?: number }
  | { label: string; x: number; y: number; fill: string };

const SQUARE = 100;
const MARGIN = 36;
const SIZE = 8 * SQUARE + 2 * MARGIN;
const FONT_SIZE = 18;
const [INK, PAPER, SHADE, GREEN] = ["#1c1512", "#ffffff", "#c9b79c", "#15781b"];
/** By their letters in PDN. Any other is green, as on the board. */
const ARROW_COLORS = new Map([
  ["R", "#b3261e"],
  ["B", "#1d5fa8"],
]);

function shapesOf({ variant, fen, bottom, arrows }: Diagram): Shape[] {
  const { squares, checkered } = layout(variant);
  const centres = new Map(
    squares.map(({ name, file, rank }) => {
      const [column, row] = bottom === "white" ? [file, 7 - rank] : [7 - file, rank];
      return [name, { x: MARGIN + (column + 0.5) * SQUARE, y: MARGIN + (row + 0.5) * SQUARE }];
    }),
  );
  const at = (square: string) => centres.get(square) ?? { x: 0, y: 0 };
  const box = (x: number, y: number, side: number) => `M${x} ${y}h${side}v${side}h${-side}z`;
  const shapes: Shape[] = [{ path: box(0, 0, SIZE), fill: PAPER }];

  for (const [name, { x, y }] of centres) {
    const path = box(x - SQUARE / 2, y - SQUARE / 2, SQUARE);
    if (checkered) {
      shapes.push({ path, fill: SHADE }, { label: name, x: x - 35, y: y - 31, fill: INK });
      continue;
    }
    shapes.push({ path, fill: PAPER, stroke: INK, width: 1.5 });
    const [file = "", rank = ""] = name;
    if (y > SIZE - SQUARE) shapes.push({ label: file, x, y: SIZE - 11, fill: INK });
    if (x < SQUARE) shapes.push({ label: rank, x: MARGIN / 2, y: y + 7, fill: INK });
  }
  shapes.push({ path: box(MARGIN, MARGIN, 8 * SQUARE), fill: "none", stroke: INK, width: 4 });

  for (const { square, color, king } of pieces(variant, fen)) {
    const { x, y } = at(square);
    const [fill, mark] = color === "white" ? [PAPER, INK] : [INK, PAPER];
    const disc = `M${x - 36} ${y}a36 36 0 1 0 72 0a36 36 0 1 0 -72 0z`;
    shapes.push({ path: disc, fill, stroke: INK, width: 3 });
    const crown = `M${x - 17} ${y + 14}l-5 -27l13 11l9 -17l9 17l13 -11l-5 27z`;
    if (king) shapes.push({ path: crown, fill: mark });
  }
  for (const arrow of arrows) {
    const [from, to] = [at(arrow.from), at(arrow.to)];
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    const barb = (turn: number) =>
      `${Math.round(to.x - 30 * Math.cos(heading + turn))} ${Math.round(to.y - 30 * Math.sin(heading + turn))}`;
    const path = `M${from.x} ${from.y}L${to.x} ${to.y}M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}`;
    shapes.push({
      path,
      fill: "none",
      stroke: ARROW_COLORS.get(arrow.color ?? "") ?? GREEN,
      width: 10,
    });
  }
  return shapes;
}

export function diagramAsSvg(diagram: Diagram): Blob {
  const elements = shapesOf(diagram).map((shape) =>
    "label" in shape
      ? `<text x="${shape.x}" y="${shape.y}" fill="${shape.fill}">${shape.label}</text>`
      : `<path d="${shape.path}" fill="${shape.fill}" stroke="${shape.stroke ?? "none"}" stroke-width="${shape.width ?? 0}"/>`,
  );
  const style = `font-family="sans-serif" font-size="${FONT_SIZE}" text-anchor="middle"`;
  const head = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE} ${SIZE}" ${style}>`;
  const lines = [head, `<title>${diagram.fen}</title>`, ...elements, "</svg>\n"];
  return new Blob([lines.join("\n")], { type: "image/svg+xml" });
}

export function diagramAsPng(diagram: Diagram): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = canvas.getContext("2d");
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error("The picture could not be drawn."));
    if (!pen) return fail();
    Object.assign(pen, { font: `${FONT_SIZE}px sans-serif`, textAlign: "center" });
    for (const shape of shapesOf(diagram)) {
      if (shape.fill !== "none") pen.fillStyle = shape.fill;
      if ("label" in shape) {
        pen.fillText(shape.label, shape.x, shape.y);
        continue;
      }
      const path = new Path2D(shape.path);
      if (shape.fill !== "none") pen.fill(path);
      Object.assign(pen, { strokeStyle: shape.stroke, lineWidth: shape.width });
      if (shape.stroke) pen.stroke(path);
    }
    canvas.toBlob((picture) => (picture ? resolve(picture) : fail()));
  });
}
