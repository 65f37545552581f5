// What the element shows: the board, its status, the buttons, and what only a screen reader hears.

import { choices, find_move, layout, pieces } from "#rules";
import { createBoard } from "../board/create";
import type { BoardHandle, Layout, Notice } from "../board/types";
import { language } from "../i18n/index";
import { opposite } from "../play/session";
import {
  describeEnding,
  describeForcedCapture,
  describeMove,
  describePosition,
  explainTypedMove,
} from "../play/speech";
import { speech } from "../play/speech.text";
import { text } from "../play/text";
import { appendMessage } from "../ui/live-region";
import type { Look } from "./attributes";
import { showButtons } from "./buttons";
import { add, write } from "./dom";
import { ICONS, type Mode, type Shown } from "./mode";

export interface Panel {
  show(mode: Mode, look: Look): void;
  destroy(): void;
}

/** The board takes a new layout for a new game. */
const layouts: Record<string, Layout> = {};

/** Fills `root`. `speak` makes this board's language the current one, as the next board's may differ. */
export function createPanel(root: HTMLElement, speak: () => void): Panel {
  const host = add(root, "div", { class: "board", part: "board" });
  const reader = add(root, "button", { class: "reader" });
  const status = add(root, "p", { role: "status", part: "status" });
  const [headline, detail] = [add(status, "strong"), add(status, "span")];
  const controls = add(root, "div", { class: "controls", part: "controls" });
  const row = add(controls, "div");
  const field = add(controls, "input", { autocapitalize: "off", spellcheck: "false" });
  const log = add(root, "div", { class: "board-speech", role: "log", "aria-live": "polite" });

  let board: BoardHandle | undefined;
  let now: { mode: Mode; look: Look; shown: Shown } | undefined;
  let isFlipped = false;
  /** A refusal, or a word about a half-entered move. It replaces the detail. */
  let notice: Pick<Notice, "text"> | null = null;

  const announce = (message: string): void => appendMessage(log, message);

  function showStatus(next: typeof notice): void {
    notice = next;
    if (!now) return;
    speak();
    const { shown } = now;
    const { game } = shown;
    const rule = shown.canMove ? describeForcedCapture(game) : describeEnding(game);
    write(headline, `${shown.headline} `);
    write(detail, notice?.text ?? [shown.detail, rule].filter(Boolean).join(" "));
  }

  /** The status is silent if it holds these words already. */
  function refuse(why: string): void {
    if (why === notice?.text) announce(why);
    else showStatus({ text: why });
  }

  function show(mode: Mode, look: Look): void {
    const before = now;
    const isNew = mode !== before?.mode;
    if (isNew) board?.cancel();
    if (look.bottom !== before?.look.bottom) isFlipped = false;
    speak();
    const shown = mode.show();
    const { game, lastMove, canMove } = shown;
    const { variant, fen } = game;
    now = { mode, look, shown };
    layouts[variant] ??= layout(variant);
    const view = {
      ...look,
      layout: layouts[variant],
      position: { fen, pieces: pieces(variant, fen), lastMove },
      choices: canMove ? (path: string[]) => choices(game, path) : null,
      bottom: isFlipped ? opposite(look.bottom) : look.bottom,
      lang: language.value,
      arrows: [],
      editing: false,
      still: false,
    };
    if (board) board.update(view);
    else board = createBoard(host, view, () => ({ onMove: now?.mode.play, onNotice: showStatus }));

    const flip = () => {
      isFlipped = !isFlipped;
      show(mode, look);
    };
    const buttons = [{ label: text().flip, icon: ICONS.flip, run: flip }, ...shown.buttons];
    showButtons(row, buttons, () => board?.cancel());
    write(reader, text().readPosition);
    field.hidden = !mode.play;
    field.placeholder = text().typeMove;
    field.setAttribute("aria-label", text().typeMove);
    showStatus(null);
    if (before && before.shown.game.fen !== fen) announce(describeChange(before.shown, shown));
  }

  reader.onclick = () => {
    speak();
    if (now) announce(describePosition(now.shown.game));
  };
  field.oninput = () => showStatus(null);
  field.onkeydown = ({ key }) => {
    if (key !== "Enter" || !now || !field.value.trim()) return;
    const { game, canMove } = now.shown;
    speak();
    if (!canMove && !game.outcome) return refuse(text().notYourTurn);
    try {
      const move = find_move(game, field.value);
      field.value = "";
      now.mode.play?.(move);
    } catch (error) {
      refuse(explainTypedMove(error));
    }
  };

  return { show, destroy: () => board?.destroy() };
}

function describeChange({ game: before }: Shown, { game, lastMove }: Shown): string {
  const added = game.start === before.start ? game.moves.length - before.moves.length : 0;
  if (added === 1 && lastMove) return describeMove(lastMove, before.turn);
  return added < 0 ? speech().takenBack(-added) : speech().corrected;
}
