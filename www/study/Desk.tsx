import type { ComponentChildren, JSX, Ref } from "preact";
import type { Game, VariantName } from "#rules";
import { announce } from "../app/announce";
import { Icon } from "../app/controls/Icon";
import { Link } from "../app/controls/Link";
import { TopBar } from "../app/Page";
import { settings } from "../app/settings";
import { Board, type BoardProps } from "../board/Board";
import { language } from "../i18n/index";
import { describePosition } from "../play/speech";
import { text as playText } from "../play/text";
import { ICONS } from "./icons";
import { text } from "./text";
import "./desk.css";

export interface DeskProps {
  title: string;
  game: Game;
  board: Partial<BoardProps>;
  frame?: Ref<HTMLElement>;
  children: ComponentChildren;
}

/** A board, with a column of panels under or beside it. */
export function Desk({ title, game, board, frame, children }: DeskProps): JSX.Element {
  const { variant, fen } = game;
  return (
    <main class="desk" ref={frame}>
      <TopBar title={title} variant={variant} tools={<HubLink variant={variant} />} />
      <div class="game-board">
        <Board
          variant={variant}
          fen={fen}
          lang={language.value}
          settings={settings.value}
          {...board}
        />
        <button
          type="button"
          class="button shown-on-focus"
          onClick={() => announce(describePosition(game))}
        >
          {playText().readPosition}
        </button>
      </div>
      <div class="desk-panels">{children}</div>
    </main>
  );
}

export function Tool(props: {
  icon: JSX.Element;
  name: string;
  onClick?: () => void;
}): JSX.Element {
  return (
    <button type="button" class="tool" aria-disabled={!props.onClick} onClick={props.onClick}>
      {props.icon}
      {props.name}
    </button>
  );
}

export function HubLink({ variant }: { variant?: VariantName }): JSX.Element {
  return (
    <Link class="icon-button" to={{ mode: "study", variant }} label={text().toStudy}>
      <Icon path={ICONS.archive} />
    </Link>
  );
}
