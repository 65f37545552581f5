import { distance, type Point, SIDE } from "./geometry.ts";

/** In squares: a shakier press than this is a drag. */
const DRAG_THRESHOLD = 0.15;

export interface PointerActions {
  /** Takes up the player's piece on `square`; false if there is none. */
  grab(square: string | null): boolean;
  drag(point: Point): void;
  /** Null when the browser took the gesture over. */
  drop(point: Point | null): void;
  press(square: string | null): void;
  release(): void;
}

/**
 * Going down only takes up a piece. Moves are made on a click or a drop, so a finger can slide
 * off a wrong square or scroll the page, and the clicks of screen readers count.
 */
export function listenToPointer(
  grid: HTMLElement,
  actions: PointerActions,
  signal: AbortSignal,
): void {
  let gesture: { id: number; start: Point; dragging: boolean } | null = null;
  let grabbed = false;

  function pointOf(event: PointerEvent): Point {
    const { left, top, width } = grid.getBoundingClientRect();
    const unit = width / SIDE;
    return { x: (event.clientX - left) / unit, y: (event.clientY - top) / unit };
  }

  function finish(event: PointerEvent): void {
    if (gesture?.id !== event.pointerId) return;
    const { dragging } = gesture;
    gesture = null;
    if (dragging) actions.drop(event.type === "pointerup" ? pointOf(event) : null);
  }

  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || !(event.target instanceof HTMLElement)) return;
    const start = pointOf(event);
    grabbed = actions.grab(squareOf(event));
    if (!grabbed) return;
    gesture = { id: event.pointerId, start, dragging: false };
    if (event.isTrusted) event.target.setPointerCapture(event.pointerId);
  });
  grid.addEventListener("pointermove", (event) => {
    if (gesture?.id !== event.pointerId) return;
    const point = pointOf(event);
    gesture.dragging ||= distance(gesture.start, point) > DRAG_THRESHOLD;
    if (gesture.dragging) actions.drag(point);
  });
  grid.addEventListener("pointerup", finish);
  grid.addEventListener("pointercancel", finish);
  grid.addEventListener("lostpointercapture", finish);
  grid.addEventListener("click", (event) => {
    // A click with no detail had no pointer going down before it.
    if (!grabbed || event.detail === 0) actions.press(squareOf(event));
    grabbed = false;
  });
  document.addEventListener(
    "click",
    (event) => {
      if (!event.composedPath().includes(grid)) actions.release();
    },
    { signal },
  );
}

function squareOf({ target }: Event): string | null {
  return target instanceof HTMLElement ? (target.dataset.square ?? null) : null;
}
