// Keeps the whole site on the device, and offers each new release between games.

import type { ReadonlySignal } from "@preact/signals";
import { siteRoot } from "../assets.ts";
import "./loading.css";

/** Call it once the first screen is usable. `playing` is true while a game is under way. */
export function startOffline(playing: ReadonlySignal<boolean>): void {
  // It fails on plain http and where storage is blocked. The game then needs the network.
  register(playing).catch(() => {});
}

async function register(playing: ReadonlySignal<boolean>): Promise<void> {
  const registration = await navigator.serviceWorker.register(new URL("sw.js", siteRoot()));

  let offered = false;
  async function offerIfWaiting(): Promise<void> {
    // A page that came from the network, as on a first visit, already has the new release.
    if (offered || !registration.waiting || !navigator.serviceWorker.controller) return;
    offered = true;
    const { offerUpdate } = await import("./UpdateNotice.tsx");
    offerUpdate(registration, playing);
  }
  function watchInstall(): void {
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  }
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();

  // Browsers look for a release on each navigation, but an installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  await offerIfWaiting();
}
