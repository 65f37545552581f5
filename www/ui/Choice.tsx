import type { JSX } from "preact";
import { useId } from "preact/hooks";

export interface ChoiceProps<T> {
  label: string;
  /** Leaves the label to screen readers, where the options explain themselves. */
  hideLabel?: boolean;
  /** A screen reader says the `meaning` too, where the label is only a sign. */
  options: readonly { value: T; label: string; lang?: string; meaning?: string }[];
  value: T;
  onChange(value: T): void;
}

/** A row of radio buttons, drawn as one segmented control. */
export function Choice<T extends string | number>(props: ChoiceProps<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class={props.hideLabel ? "visually-hidden" : undefined}>{props.label}</legend>
      <div class="choice-options">
        {props.options.map(({ value, label, lang, meaning }) => (
          <label key={value} lang={lang} title={meaning}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
            {meaning && <span class="visually-hidden"> {meaning}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
