// The larger endgame tables. They are no part of a release: each file is fetched when a position
// needs it, and then kept on the device.

import { siteRoot } from "../assets";
import { download } from "../workers/download";

/** The size of each file, by its name. */
export type EndingList = Record<string, number>;

type Use = (bytes: Uint8Array) => void;

const address = (name: string): URL => new URL(`endings/${name}`, siteRoot());

/** Of the endings that a build ships. A test holds it, so that no device keeps those of other rules. */
const DIGEST = "8ad24776";
const LIST = "index.json";

let hasTidied = false;

/** There is none over plain HTTP, or where storage is blocked. */
async function openCache(): Promise<Cache | undefined> {
  const prefix = `checkers-endings ${siteRoot()}`;
  const current = `${prefix} ${DIGEST}`;
  try {
    for (const name of hasTidied ? [] : await caches.keys()) {
      if (`${name} `.startsWith(`${prefix} `) && name !== current) await caches.delete(name);
    }
    hasTidied = true;
    return await caches.open(current);
  } catch {
    return undefined;
  }
}

/** The names of the files on the device. */
export async function keptEndings(): Promise<Set<string>> {
  const requests = (await (await openCache())?.keys()) ?? [];
  return new Set(requests.map(({ url }) => url.slice(url.lastIndexOf("/") + 1)));
}

let offered: Promise<EndingList> | undefined;

/** What the host has, or had when it was last reached. It rejects if neither is known. */
export function offeredEndings(): Promise<EndingList> {
  const read = async (): Promise<EndingList> => {
    let list: EndingList | undefined;
    const use: Use = (bytes) => {
      list = JSON.parse(new TextDecoder().decode(bytes));
    };
    await fetchEnding(LIST, use).catch(() => {
      offered = undefined;
      return readKeptEnding(LIST, use);
    });
    if (!list) throw new Error("The list of endgame tables could not be loaded");
    return list;
  };
  offered ??= read();
  return offered;
}

/** Gives a file to `use` if it is on the device, and drops it if `use` refuses it. */
export async function readKeptEnding(name: string, use: Use): Promise<void> {
  const cache = await openCache();
  const kept = await cache?.match(address(name));
  try {
    if (kept) use(new Uint8Array(await kept.arrayBuffer()));
  } catch {
    await cache?.delete(address(name));
  }
}

/** Gives a file from the host to `use`, and keeps it only if `use` takes it. */
export async function fetchEnding(name: string, use: Use): Promise<void> {
  const bytes = await download(address(name));
  use(bytes);
  // With no room left, the file still serves this visit.
  await (await openCache())?.put(address(name), new Response(bytes)).catch(() => {});
}

/** Stores a file unread. It rejects if that fails. */
export async function keepEnding(name: string): Promise<void> {
  const cache = await openCache();
  if (!cache) throw new Error("This browser keeps no files");
  await cache.put(address(name), new Response(await download(address(name))));
}
