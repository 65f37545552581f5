import type { JSX } from "preact";
import type { PdnResult } from "#engine";
import { words } from "../../i18n/text";
import { RULES } from "../../storage/schemas";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { text as libraryText } from "../library/text";
import { describeResult, inOrder, shownTags } from "../tags";
import type { AnalysisBoard } from "./board";
import { text } from "./text";

/** Who played, where and when, under which rules, and who won. Each change is saved as it is made. */
export function DetailsDialog(props: { board: AnalysisBoard; onClose(): void }): JSX.Element {
  const { board } = props;
  const tree = board.tree.value;
  const [first, second] = inOrder(tree.variant);
  const labels: Record<string, string> = {
    ...Object.fromEntries(
      [first, second].map((color) => [color === "white" ? "White" : "Black", words().color[color]]),
    ),
    ...text().tags,
  };
  const results: PdnResult[] = [first, "draw", second];
  return (
    <Dialog title={text().details} onClose={props.onClose}>
      {Object.entries(labels).map(([name, label]) => (
        <div key={name} class="captioned">
          <label for={`tag-${name}`}>{label}</label>
          <input
            id={`tag-${name}`}
            type="text"
            class="field"
            value={shownTags(tree)[name] ?? ""}
            autocomplete="off"
            onInput={({ currentTarget: { value } }) =>
              board.describe({ tags: { ...tree.tags, [name]: value } })
            }
          />
        </div>
      ))}
      <Choice<PdnResult | "">
        label={libraryText().result}
        options={[
          { value: "", label: text().none },
          ...results.map((value) => ({ value, label: describeResult(value) })),
        ]}
        value={tree.result ?? ""}
        onChange={(result) => board.setResult(result || null)}
      />
      <Choice
        label={text().rules}
        options={RULES.map((value) => ({ value, label: text().ruleNames[value] }))}
        value={tree.rules}
        onChange={(rules) => board.describe({ rules })}
      />
    </Dialog>
  );
}
