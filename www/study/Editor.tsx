import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  type Color,
  type Game,
  guess_variant,
  layout,
  new_game,
  type Piece,
  pieces,
  type VariantName,
  write_fen,
} from "#rules";
import { type ErrorDetails, explain } from "../i18n/errors";
import { words } from "../i18n/text";
import { opposite } from "../play/session";
import { describePosition } from "../play/speech";
import { text as playText } from "../play/text";
import { announce, useRepeat } from "../ui/announce";
import { Choice } from "../ui/Choice";
import { VariantChoice } from "../ui/choices";
import { Tool } from "../ui/Icon";
import { amendAddress, navigate } from "../ui/router";
import { positionLink } from "./link";
import { type Brush, Palette, pieceName } from "./Palette";
import { colorOptions, PlayOnDialog } from "./PlayOnDialog";
import { StudyLayout } from "./StudyLayout";
import { text } from "./text";

export function Editor({ start }: { start: Game }): JSX.Element {
  const { rules } = start;
  const [game, setGame] = useState(() => new_game({ ...start, moves: [] }));
  /** The position that each rule set was left in. */
  const left = useRef<Partial<Record<VariantName, Game>>>({});
  const [brush, setBrush] = useState<Brush>({ color: "white", king: false });
  const [bottom, setBottom] = useState<Color>("white");
  const [draft, setDraft] = useState<string>();
  const [refusal, setRefusal] = useState<{ error: unknown; variant: VariantName }>();
  const [isPlayingOn, setPlayingOn] = useState(false);
  const { variant, fen, turn } = game;
  const placed = pieces(variant, fen);
  const problem = refusal ? describeRefusal(refusal.error, refusal.variant) : "";
  useRepeat(problem, refusal);

  /** Returns the new position, or shows why there is none. */
  const setUp = (make: () => Game, madeFor = variant): Game | undefined => {
    try {
      const next = { ...make(), rules };
      left.current[variant] = game;
      setGame(next);
      setDraft(undefined);
      setRefusal(undefined);
      amendAddress({ variant: next.variant, fen: next.fen, moves: undefined });
      return next;
    } catch (error) {
      setRefusal({ error, variant: madeFor });
      return undefined;
    }
  };
  const arrange = (all: Piece[], mover = turn) =>
    setUp(() => new_game({ variant, fen: write_fen(variant, mover, all) }));
  const tell = (position: Game | undefined) => position && announce(describePosition(position));
  const reset = () => tell(setUp(() => new_game({ variant, rules })));
  const switchTo = (chosen: VariantName) =>
    setUp(() => left.current[chosen] ?? carried(game, chosen));

  const paint = (square: string) => {
    const others = placed.filter((piece) => piece.square !== square);
    const next = arrange(brush ? [...others, { square, ...brush }] : others);
    if (!next) return;
    // Painting a piece over its like takes it away, so that the eraser is seldom needed.
    const after = next.fen === fen ? arrange(others) : next;
    const piece = after && pieces(variant, after.fen).find((found) => found.square === square);
    announce(`${square}: ${piece ? pieceName(piece) : text().emptySquare}`);
  };
  /** The position in the FEN field, or undefined if that is refused. */
  const readDraft = () => {
    if (draft === undefined) return game;
    const typed = readFen(draft, variant);
    return setUp(() => new_game(typed), typed.variant);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    tell(readDraft());
  };
  const type = (typed: string) => {
    setDraft(typed);
    // Were the message to go on leaving the field, the button being pressed would move away.
    setRefusal(undefined);
  };
  const analyse = () => {
    const position = readDraft();
    if (position) navigate(positionLink(position, position.fen));
  };

  return (
    <StudyLayout
      title={text().sections.editor.name}
      game={game}
      board={{ editing: true, bottom, onPress: paint }}
    >
      <Palette value={brush} onChange={setBrush} />
      <p class="problem" role="alert" id="editor-refusal">
        {problem}
      </p>
      <div class="panel-tools">
        <Tool icon="trash" label={text().clear} onClick={() => tell(arrange([]))} />
        <Tool icon="undo" label={text().reset} onClick={reset} />
        <Tool icon="flip" label={playText().flip} onClick={() => setBottom(opposite(bottom))} />
      </div>
      <Choice
        label={text().sideToMove}
        options={colorOptions()}
        value={turn}
        onChange={(mover) => arrange(placed, mover)}
      />
      <div class="even-row">
        <button type="button" class="button primary" onClick={analyse}>
          {text().analyse}
        </button>
        <button type="button" class="button" onClick={() => setPlayingOn(Boolean(readDraft()))}>
          {text().playOn}
        </button>
      </div>
      <form class="captioned" onSubmit={submit}>
        <label for="editor-fen">{text().fen}</label>
        <input
          id="editor-fen"
          type="text"
          class="field"
          value={draft ?? fen}
          aria-invalid={draft !== undefined && refusal !== undefined}
          aria-describedby="editor-refusal"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={readDraft}
        />
      </form>
      <VariantChoice value={variant} onChange={switchTo} />
      {isPlayingOn && <PlayOnDialog position={game} onClose={() => setPlayingOn(false)} />}
    </StudyLayout>
  );
}

/** Reads a FEN of either rule set, bare or in its PDN tag. */
function readFen(typed: string, current: VariantName): Pick<Game, "variant" | "fen"> {
  const fen = typed.match(/FEN\s*["“](.*?)["”]/i)?.[1] ?? typed.replace(/^\s*"|"\s*$/g, "");
  return { variant: guess_variant(fen) ?? current, fen };
}

/** The same pieces under the other rule set, if they all fit its board. Otherwise its start. */
function carried({ variant: from, fen, turn }: Game, variant: VariantName): Game {
  const [before, after] = [layout(from), layout(variant)];
  const moved = pieces(from, fen).flatMap((piece) => {
    const { file, rank } = before.squares.find(({ name }) => name === piece.square) ?? {};
    const square = after.squares.find((other) => other.file === file && other.rank === rank);
    return square ? [{ ...piece, square: square.name }] : [];
  });
  const isStart = fen === new_game({ variant: from, first: turn }).fen;
  const fits = (color: Color) =>
    moved.filter((piece) => piece.color === color).length <= after.pieces_per_side;
  const isWhole = moved.length === pieces(from, fen).length && fits("white") && fits("black");
  return new_game({
    variant,
    fen: isWhole && !isStart ? write_fen(variant, turn, moved) : undefined,
  });
}

function describeRefusal(error: unknown, variant: VariantName): string {
  if ((error as ErrorDetails).code !== "too_many_pieces") return explain(error);
  return text().tooManyPieces(words().variant[variant], layout(variant).pieces_per_side);
}
