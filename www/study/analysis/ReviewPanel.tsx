import type { JSX } from "preact";
import { MARKS } from "../../games/reviews";
import { words } from "../../i18n/text";
import { text as playText } from "../../play/text";
import { IconButton } from "../../ui/Icon";
import { ICONS } from "../icons";
import { GLYPHS } from "../marks";
import { inOrder } from "../tags";
import { branchPoint, moverOf, type StepId, stepAt } from "../tree";
import type { AnalysisBoard } from "./board";
import { FaultCard } from "./FaultCard";
import { Graph } from "./Graph";
import { reviewText } from "./review.text";
import type { Reviewer } from "./reviewer";
import "./review.css";

interface Props {
  board: AnalysisBoard;
  reviewer: Reviewer;
}

/** The graph, and under it the progress, the fault on the board, or the count of faults. */
export function ReviewPanel({ board, reviewer }: Props): JSX.Element | null {
  const tree = board.tree.value;
  const pending = reviewer.pending.value.length;
  const hasBegun = reviewer.isRunning || reviewer.hasFailed.value;
  if (!hasBegun && pending === board.mainLine.value.length) return null;

  const fault = board.fault.value;
  const { ply } = stepAt(tree, fault ?? branchPoint(tree, board.at.value));
  const before = reviewer.faults.value.findLast((id) => stepAt(tree, id).ply < ply);
  const after = reviewer.faults.value.find((id) => stepAt(tree, id).ply > ply);
  const visit = (id: StepId | undefined) => (id === undefined ? undefined : () => board.goTo(id));
  return (
    <section class="panel review" aria-label={playText().review}>
      <div class="review-graph">
        <IconButton icon={ICONS.faultBefore} label={reviewText().before} onClick={visit(before)} />
        <Graph board={board} ply={ply} />
        <IconButton icon={ICONS.faultAfter} label={reviewText().after} onClick={visit(after)} />
      </div>
      {pending > 0 && <Progress board={board} reviewer={reviewer} />}
      {fault === undefined ? (
        <Tally board={board} reviewer={reviewer} />
      ) : (
        <FaultCard board={board} id={fault} />
      )}
    </section>
  );
}

function Progress({ board, reviewer }: Props): JSX.Element {
  const total = board.mainLine.value.length;
  const done = total - reviewer.pending.value.length;
  const { isRunning } = reviewer;
  return (
    <div class="review-progress">
      <label>
        {isRunning ? reviewText().running(done, total) : reviewText().stopped(done, total)}
        <progress value={done} max={total} />
      </label>
      <button
        type="button"
        class="button"
        onClick={() => (isRunning ? reviewer.cancel() : reviewer.start())}
      >
        {isRunning ? words().cancel : reviewText().resume}
      </button>
      {reviewer.hasFailed.value && (
        <p class="problem" role="alert">
          {playText().engineFailed}
        </p>
      )}
    </div>
  );
}

function Tally({ board, reviewer }: Props): JSX.Element {
  const faults = reviewer.faults.value.map((id) => stepAt(board.tree.value, id));
  return (
    <table class="tally">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{reviewText().side}</span>
          </th>
          {MARKS.map((mark) => (
            <th key={mark} scope="col">
              <span class="glyph" data-mark={mark} aria-hidden="true">
                {GLYPHS[mark]}
              </span>{" "}
              {reviewText().tallies[mark]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {inOrder(board.tree.value.variant).map((color) => {
          const own = faults.filter((step) => moverOf(step) === color);
          return (
            <tr key={color}>
              <th scope="row">
                <span class={`disc ${color}`} /> {words().color[color]}
              </th>
              {MARKS.map((mark) => (
                <td key={mark}>
                  {own.filter(({ review }) => review?.fault?.mark === mark).length}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
