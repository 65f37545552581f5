import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../ui/Choice";
import { Select } from "../../ui/Select";
import { Switch } from "../../ui/Switch";
import { ASSESSMENTS, SIGNS } from "../marks";
import { START } from "../tree";
import type { AnalysisBoard } from "./board";
import { DetailsDialog } from "./DetailsDialog";
import { Folding } from "./Folding";
import { text } from "./text";
import { nameAssessment, nameMark } from "./wording";

const isOpen = signal(false);

/** The player's comment, marks and arrows on the current move. */
export function Notes({ board }: { board: AnalysisBoard }): JSX.Element {
  const [isNaming, setNaming] = useState(false);
  const { comment, mark, glyphs = [] } = board.step.value;
  const state = board.keeper.state.value;
  const assess = (glyph: number) => {
    const others = glyphs.filter((held) => !ASSESSMENTS.includes(held));
    board.annotate({ glyphs: glyph ? [...others, glyph] : others });
  };
  return (
    <Folding title={text().notes} detail={state && text().saving[state]} isOpen={isOpen}>
      <div class="captioned">
        <label for="comment">{text().comment}</label>
        <textarea
          id="comment"
          class="field"
          rows={2}
          value={comment ?? ""}
          onInput={(event) => board.annotate({ comment: event.currentTarget.value || undefined })}
        />
      </div>
      {board.at.value !== START && (
        <>
          <Choice
            label={text().mark}
            options={["", ...Object.keys(text().markNames)].map((value) => ({
              value,
              label: value || text().none,
              meaning: nameMark(value),
            }))}
            value={mark ?? ""}
            onChange={(chosen) => board.annotate({ mark: chosen || undefined })}
          />
          <Select
            label={text().assessment}
            options={[0, ...ASSESSMENTS].map((value) => ({
              value,
              label: value ? `${SIGNS[value]} ${nameAssessment(value)}` : text().none,
            }))}
            value={glyphs.find((held) => ASSESSMENTS.includes(held)) ?? 0}
            onChange={assess}
          />
        </>
      )}
      <Switch
        name={text().drawArrows}
        about={text().arrowHelp}
        checked={board.drawing.value !== null}
        onChange={(isOn) => board.setDrawing(isOn)}
      />
      <div class="even-row">
        <button type="button" class="button" onClick={() => setNaming(true)}>
          {text().details}
        </button>
        {!board.tree.value.source && (
          <button type="button" class="button primary" onClick={() => board.keep()}>
            {text().keep}
          </button>
        )}
      </div>
      {isNaming && <DetailsDialog board={board} onClose={() => setNaming(false)} />}
    </Folding>
  );
}
