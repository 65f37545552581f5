import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { BookMove, Continuation } from "#engine";
import { type Color, new_game } from "#rules";
import { explain } from "../../i18n/errors";
import { language } from "../../i18n/index";
import { words } from "../../i18n/text";
import { Link } from "../../ui/Link";
import { Progress } from "../../ui/Progress";
import { useAnswer } from "../../ui/useAnswer";
import { index, indexing, indexLibrary } from "../library/index";
import { text } from "../library/text";
import { inOrder } from "../tags";
import { notationAt, pathTo, START, stepAt } from "../tree";
import type { AnalysisBoard } from "./board";
import { Folding } from "./Folding";
import { describeScore } from "./wording";

const isOpen = signal(false);
/** No opening is named by later moves. */
const OPENING_PLIES = 10;

export interface ExplorerProps {
  board: AnalysisBoard;
  /** Undefined until the engine has answered. */
  book: BookMove[] | undefined;
}

/** The opening's name, and the moves that the collections and the book have for the position on the board. */
export function Explorer({ board, book }: ExplorerProps): JSX.Element {
  const tree = board.tree.value;
  const path = pathTo(tree, board.at.value).slice(0, OPENING_PLIES);
  const name = useAnswer(async () => {
    const moves = path.map((id) => notationAt(tree, id));
    const start = { variant: tree.variant, fen: stepAt(tree, START).fen, adjudicate: false };
    return index.call("opening_name", [new_game({ ...start, moves })]);
  }, [path.at(-1)]);
  return (
    <Folding title={text().explorer} detail={name.value} isOpen={isOpen}>
      <Continuations board={board} book={book} />
    </Folding>
  );
}

function Continuations({ board, book: found }: ExplorerProps): JSX.Element {
  const game = board.game.value;
  const [indexed] = useState(indexLibrary);
  const answer = useAnswer(() => indexed.then(() => index.call("explore", [game])), [game]);
  // The last rows stay until there are new ones, since one of them may have the focus.
  const shown = useRef<{ played: Continuation[]; book: BookMove[]; turn: Color } | undefined>(
    undefined,
  );
  const table = useRef<HTMLTableElement>(null);
  const needsBook = answer.value?.length === 0 || table.current?.contains(document.activeElement);
  const isStale = answer.isStale || Boolean(needsBook && !found);
  if (answer.value && (!isStale || !shown.current))
    shown.current = { played: answer.value, book: found ?? [], turn: game.turn };
  if (answer.error !== undefined) return <p class="problem">{explain(answer.error)}</p>;
  if (!shown.current) return <Progress label={text().indexing} share={indexing.value} />;
  const { played, book, turn } = shown.current;
  const moves = new Set([...played.map((row) => row.notation), ...book.map(({ move }) => move)]);
  if (moves.size === 0) return <p class="note">{text().notPlayed}</p>;

  const [first, second] = inOrder(game.variant);
  const row = (notation: string, rank: number) => {
    const tally = played.find((other) => other.notation === notation);
    const score = book.find(({ move }) => move === notation)?.score;
    return (
      <tr key={rank}>
        <th scope="row">
          <button type="button" class="move" onClick={() => isStale || board.play(notation)}>
            {notation}
          </button>
        </th>
        <td>{score !== undefined && describeScore({ score, decided: false }, turn)}</td>
        <td>{tally?.games.toLocaleString(language.value)}</td>
        <td>{tally && <Results row={tally} order={[first, "draws", second]} />}</td>
      </tr>
    );
  };
  return (
    <>
      <table ref={table} class="explorer" aria-busy={isStale}>
        <thead>
          <tr>
            <th scope="col">{text().move}</th>
            <th scope="col">{text().book}</th>
            <th scope="col">{text().games}</th>
            <th scope="col">{text().results(words().color[first], words().color[second])}</th>
          </tr>
        </thead>
        <tbody>{[...moves].map(row)}</tbody>
      </table>
      {played.length > 0 && (
        <Link to={{ mode: "study", variant: game.variant, q: game.fen }}>{text().showGames}</Link>
      )}
    </>
  );
}

function Results({ row, order }: { row: Continuation; order: (Color | "draws")[] }): JSX.Element {
  return (
    <span class="results">
      {order.map((side) => (
        <span key={side} data-side={side} style={{ flexGrow: row[side] }}>
          {row[side].toLocaleString(language.value)}{" "}
        </span>
      ))}
    </span>
  );
}
