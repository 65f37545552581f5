import type { JSX } from "preact";
import { Progress } from "../../ui/Progress";
import { describeResult, RESULTS } from "../tags";
import type { LiveFilters } from "./filters";
import { indexing } from "./index";
import { text } from "./text";

export function SearchBox({ filters }: { filters: LiveFilters }): JSX.Element {
  return (
    <search class="search-box">
      <input
        type="search"
        class="field"
        value={filters.q}
        aria-label={text().search}
        aria-describedby="search-help"
        placeholder={text().search}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => filters.change({ q: event.currentTarget.value })}
      />
      <select
        class="field"
        aria-label={text().result}
        value={filters.result ?? ""}
        onChange={(event) =>
          filters.change({ result: RESULTS[event.currentTarget.selectedIndex - 1] })
        }
      >
        <option value="">{text().anyResult}</option>
        {RESULTS.map((result) => (
          <option key={result} value={result}>
            {describeResult(result)}
          </option>
        ))}
      </select>
      <p class="note" id="search-help">
        {text().searchHelp}
      </p>
      {indexing.value !== undefined && <Progress label={text().indexing} share={indexing.value} />}
    </search>
  );
}
