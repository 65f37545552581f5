export type Brush = CanvasRenderingContext2D;

export function brushOf(canvas: HTMLCanvasElement): Brush {
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("The board needs a 2D canvas, and this browser gave it none.");
  return brush;
}

export function picture(
  width: number,
  height: number,
  paint: (brush: Brush) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(brushOf(canvas));
  return canvas;
}

export function circle(brush: Brush, x: number, y: number, radius: number): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fill(brush: Brush, style: string | CanvasGradient): void {
  brush.fillStyle = style;
  brush.fill();
}

export function stroke(brush: Brush, style: string | CanvasGradient, width: number): void {
  brush.strokeStyle = style;
  brush.lineWidth = width;
  brush.stroke();
}

/** Spreads `colors` evenly along `gradient`. */
export function blend(gradient: CanvasGradient, ...colors: string[]): CanvasGradient {
  for (const [index, color] of colors.entries()) {
    gradient.addColorStop(index / (colors.length - 1), color);
  }
  return gradient;
}
