import { signal } from "@preact/signals";

export type Query = Record<string, string | number | undefined>;

export interface Route {
  params: URLSearchParams;
  /** Counts navigations. The shell mounts a fresh screen for each. */
  visit: number;
}

export const route = signal<Route>({ params: new URLSearchParams(location.search), visit: 0 });

addEventListener("popstate", arrive);

/** The address of a screen. A `?lang=` that the page was opened with is carried along. */
export function href(query: Query): string {
  const params = new URLSearchParams();
  const lang = route.peek().params.get("lang") ?? undefined;
  for (const [name, value] of Object.entries({ lang, ...query })) {
    if (value !== undefined) params.set(name, String(value));
  }
  const search = params.toString();
  return search ? `${location.pathname}?${search}` : location.pathname;
}

/** Opens another screen; `{}` is home. `state` becomes `history.state`, which outlives a reload. */
export function navigate(query: Query, options: { replace?: boolean; state?: unknown } = {}): void {
  history[options.replace ? "replaceState" : "pushState"](options.state ?? null, "", href(query));
  arrive();
  scrollTo(0, 0);
}

/** Changes the address and keeps the screen. */
export function replaceAddress(query: Query): void {
  history.replaceState(history.state, "", href(query));
  route.value = { ...route.peek(), params: new URLSearchParams(location.search) };
}

/** Changes some parameters of the address; undefined removes one. */
export function amendAddress(change: Query): void {
  replaceAddress({ ...Object.fromEntries(route.peek().params), ...change });
}

function arrive(): void {
  route.value = { params: new URLSearchParams(location.search), visit: route.peek().visit + 1 };
}
