import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Color, choices, type Game, type Move } from "#rules";
import type { BoardControls } from "../board/Board";
import type { Arrow, Notice } from "../board/types";
import { PanelLayout } from "../play/PanelLayout";
import { StatusLine, type StatusLineProps } from "../play/StatusLine";
import { TypedMove } from "../play/TypedMove";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import { settings } from "../ui/settings";
import { text } from "./text";

export type Status = Omit<StatusLineProps, "variant" | "notice" | "onCancel">;

export interface PracticeLayoutProps {
  title: string;
  game: Game;
  lastMove: Move | null;
  side: Color;
  arrows?: Arrow[];
  status: Status;
  canMove: boolean;
  onMove(move: Move): unknown;
  onSettled?(fen: string): void;
  /** The buttons. */
  children: ComponentChildren;
}

/** The board of an exercise or an ending, with its status line and the way back to the coach. */
export function PracticeLayout(props: PracticeLayoutProps): JSX.Element {
  const { title, game, lastMove, side, arrows = [], canMove, onMove, onSettled } = props;
  const controls = useRef<BoardControls>(null);
  const [notice, setNotice] = useState<Notice | null>(null);
  useLayoutEffect(() => setNotice(null), [game, props.status.headline, props.status.detail]);
  const offered = canMove ? (path: string[]) => choices(game, path) : null;
  const cancel = () => {
    controls.current?.cancel();
    controls.current?.focus();
  };
  return (
    <PanelLayout
      title={title}
      tools={
        <Link
          class="icon-button"
          to={{ mode: "coach", variant: game.variant }}
          label={text().toCoach}
        >
          <Icon name="star" />
        </Link>
      }
      game={game}
      board={{
        // Hints and explanations name squares.
        settings: { ...settings.value, squareNumbers: true },
        lastMove,
        bottom: side,
        choices: offered,
        arrows,
        controls,
        onMove,
        onSettled,
        onNotice: setNotice,
      }}
    >
      <StatusLine {...props.status} notice={notice} onCancel={cancel} />
      {props.children}
      <TypedMove state={{ game, canMove }} onMove={onMove} />
    </PanelLayout>
  );
}
