import { useState } from "preact/hooks";
import type { PdnResult } from "#engine";
import { oneOf } from "../../ui/links";
import { amendAddress, route } from "../../ui/router";
import { RESULTS } from "../tags";

export interface Filters {
  q: string;
  result: PdnResult | undefined;
  faulty: boolean;
  /** The first row shown of the collections' games, and of the past games. */
  from: number;
  past: number;
}

export interface LiveFilters extends Filters {
  /** Any change but of a page turns back to the first pages. */
  change(change: Partial<Filters>): void;
}

/** A search that is kept in the address, so that Back and a reload return to it. */
export function useFilters(): LiveFilters {
  const [filters, setFilters] = useState(() => filtersOf(route.peek().params));
  const change = (changed: Partial<Filters>) => {
    const turnsPage = "from" in changed || "past" in changed;
    const next = { ...filters, ...(!turnsPage && { from: 0, past: 0 }), ...changed };
    setFilters(next);
    const query = { ...next, faulty: Number(next.faulty) };
    try {
      amendAddress(
        Object.fromEntries(Object.entries(query).map(([name, set]) => [name, set || undefined])),
      );
    } catch {
      // Safari limits how often the address changes. The next change brings it up to date.
    }
  };
  return { ...filters, change };
}

export function isSearching({ q, result, faulty }: Filters): boolean {
  return q.trim() !== "" || result !== undefined || faulty;
}

function filtersOf(params: URLSearchParams): Filters {
  const row = (name: string) => Number(params.get(name)?.match(/^\d{1,9}$/)?.[0] ?? 0);
  return {
    q: params.get("q") ?? "",
    result: oneOf(params, "result", RESULTS),
    faulty: params.has("faulty"),
    from: row("from"),
    past: row("past"),
  };
}
