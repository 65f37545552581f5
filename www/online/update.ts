import { TAKE_OVER } from "../offline/messages";

/** Reloads into the newest release. A plain reload would get the stored one again. */
export async function reloadLatest(): Promise<void> {
  const worker = await newerWorker().catch(() => null);
  if (!worker) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  const advance = () => {
    if (worker.state === "installed") worker.postMessage(TAKE_OVER);
    else if (worker.state === "redundant") location.reload();
  };
  worker.addEventListener("statechange", advance);
  advance();
}

async function newerWorker(): Promise<ServiceWorker | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration?.active) return null;
  await registration.update();
  return registration.installing ?? registration.waiting;
}
