import init, * as wasm from "#engine";
import type { VariantName } from "#rules";
import { dataUrl } from "../assets";
import type { Reply, Request } from "./protocol";

const ready = init();
const prepared = new Set<VariantName>();

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  postMessage(await answer(data));
});

async function answer({ name, args }: Request): Promise<Reply> {
  try {
    await ready;
    const variant = variantOf(args[0]);
    if (variant && !prepared.has(variant)) await prepare(variant);
    return { value: Reflect.apply(Reflect.get(wasm, name), undefined, args) };
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    return { error: { ...error, message: error.message } };
  }
}

/** Engine functions take a variant, or a game, first. */
function variantOf(first: unknown): VariantName | undefined {
  const name = first instanceof Object && "variant" in first ? first.variant : first;
  return name === "english" || name === "turkish" ? name : undefined;
}

async function prepare(variant: VariantName): Promise<void> {
  const files = wasm.data_files(variant);
  const weights = await fetchData(files.weights);
  if (weights) wasm.load_weights(variant, weights);
  prepared.add(variant);
  // The tables are large and matter only in endgames, so no move waits for them.
  fetchData(files.tables)
    .then((tables) => tables && wasm.load_tables(variant, tables))
    .catch((error) => console.warn("Playing without endgame tables:", error));
}

async function fetchData(name: string): Promise<Uint8Array | undefined> {
  const url = dataUrl(name);
  if (!url) return undefined;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${name}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
