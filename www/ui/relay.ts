// All outside a modal dialog is inert, live regions too. This repeats their news where it can be heard.

import { appendLiveRegion, appendMessage } from "./live-region";

const LIVE = "[aria-live], [role=status], [role=alert]";
/** Time for a screen reader to find a region that has just come within its reach. */
const SETTLE_MS = 250;

/** One region in each dialog, and one in the page for what a closing dialog still hid. */
const voices = new WeakMap<Element, HTMLElement>();
const unheard = new Set<Node>();
let front: Element = document.body;
let timer: ReturnType<typeof setTimeout> | undefined;

export function relayPastDialogs(changes: readonly MutationRecord[]): void {
  const before = front;
  front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (front === before && front === document.body) return;
  for (const host of [document.body, front]) {
    if (!voices.has(host)) voices.set(host, appendLiveRegion(host));
  }
  const hidden = changes.flatMap(newsIn).filter((news) => {
    const host = news.parentElement?.closest("dialog") ?? document.body;
    const isOwn = news === voices.get(host);
    return news.isConnected && !isOwn && (host !== front || host !== before);
  });
  for (const news of hidden) unheard.add(news);
  if (hidden.length === 0 && front === before) return;
  clearTimeout(timer);
  timer = setTimeout(speak, SETTLE_MS);
}

/** A log's new lines, any other live region whole, or the alerts that have just appeared. */
function newsIn({ target, addedNodes }: MutationRecord): Node[] {
  const region = (target instanceof Element ? target : target.parentElement)?.closest(LIVE);
  if (region) return region.matches("[role=log]") ? [...addedNodes] : [region];
  return [...addedNodes]
    .filter((node) => node instanceof Element)
    .flatMap((part) => [part, ...part.querySelectorAll("*")])
    .filter((part) => part.matches("[role=alert]") && !part.closest("dialog"));
}

function speak(): void {
  const voice = voices.get(front);
  for (const { textContent } of unheard) {
    if (voice && textContent) appendMessage(voice, textContent);
  }
  unheard.clear();
}
