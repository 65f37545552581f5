// Free of Preact, so that the embedded board can use it too.

const KEPT_MESSAGES = 4;

export function appendLiveRegion(host: Element): HTMLElement {
  const region = host.appendChild(document.createElement("div"));
  region.className = "visually-hidden";
  region.setAttribute("aria-live", "polite");
  return region;
}

export function appendMessage(region: HTMLElement, message: string): void {
  region.append(Object.assign(document.createElement("p"), { textContent: message }));
  if (region.childElementCount > KEPT_MESSAGES) region.firstElementChild?.remove();
}
