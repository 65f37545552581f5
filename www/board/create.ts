import type { BoardEvents, BoardHandle, BoardView } from "./types.ts";

export function createBoard(host: HTMLElement, view: BoardView, _events: () => BoardEvents): BoardHandle {
  const update = (next: BoardView): void => host.setAttribute("data-fen", next.position.fen);
  update(view);
  return { update, cancel() {}, focus() {}, destroy() {} };
}
