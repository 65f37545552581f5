import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { MAX_NICKNAME_LENGTH, type TimeControl } from "./protocol";
import { changePreferences, preferences } from "./stored";
import { text } from "./text";

const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];
const NO_CLOCK = 0;

export function NicknameField(): JSX.Element {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{text().nickname}</label>
      <input
        id={id}
        type="text"
        class="field"
        value={preferences.value.nickname}
        maxLength={MAX_NICKNAME_LENGTH}
        autocomplete="nickname"
        spellcheck={false}
        enterkeyhint="done"
        onInput={(event) => changePreferences({ nickname: event.currentTarget.value })}
      />
    </div>
  );
}

export function ClockFields(props: {
  clock: TimeControl | null;
  onChange(clock: TimeControl | null): void;
}): JSX.Element {
  const { seconds, increment } = props.clock ?? { seconds: NO_CLOCK, increment: 0 };
  const change = (clock: TimeControl) => props.onChange(clock.seconds === NO_CLOCK ? null : clock);
  return (
    <div class="field-pair">
      <NumberSelect
        label={text().clock}
        value={seconds}
        options={[NO_CLOCK, ...MINUTES.map((minutes) => minutes * 60)]}
        name={(option) => (option === NO_CLOCK ? text().noClock : duration(option))}
        onChange={(chosen) => change({ seconds: chosen, increment })}
      />
      <NumberSelect
        label={text().increment}
        value={increment}
        options={INCREMENTS}
        name={text().seconds}
        disabled={!props.clock}
        onChange={(chosen) => change({ seconds, increment: chosen })}
      />
    </div>
  );
}

export function describeClock(clock: TimeControl | null): string {
  if (!clock) return text().noClock;
  const each = duration(clock.seconds);
  return clock.increment ? text().withIncrement(each, text().seconds(clock.increment)) : each;
}

function duration(seconds: number): string {
  return seconds % 60 ? text().seconds(seconds) : text().minutes(seconds / 60);
}

function NumberSelect(props: {
  label: string;
  value: number;
  options: number[];
  name(option: number): string;
  disabled?: boolean;
  onChange(value: number): void;
}): JSX.Element {
  const id = useId();
  const options = [...new Set([...props.options, props.value])].sort((a, b) => a - b);
  return (
    <div class="labelled">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        class="field"
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(Number(event.currentTarget.value))}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {props.name(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
