import { useLayoutEffect, useRef } from "preact/hooks";
import { appendLiveRegion, appendMessage } from "./live-region";

let log: HTMLElement | undefined;

/** Screen readers miss what a live region says at birth, so it is made before it is needed. */
export function prepareAnnouncer(): HTMLElement {
  if (!log) {
    log = appendLiveRegion(document.body);
    log.setAttribute("role", "log");
  }
  return log;
}

/** Has a screen reader say `message`, after whatever it is saying. */
export function announce(message: string): void {
  appendMessage(prepareAnnouncer(), message);
}

/** A live region speaks only when it changes. This says its `message` again on a new `occasion`. */
export function useRepeat(message: string, occasion: unknown): void {
  const said = useRef("");
  useLayoutEffect(() => {
    if (message && message === said.current) announce(message);
  }, [occasion]);
  useLayoutEffect(() => {
    said.current = message;
  });
}
