import init, * as wasm from "#engine";
import { prepare } from "./data";
import type { Reply, Request } from "./protocol";

const ready = init();

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  postMessage(await answer(data));
});

async function answer({ name, args }: Request): Promise<Reply> {
  try {
    await ready;
    await prepare(args[0]);
    return { value: Reflect.apply(Reflect.get(wasm, name), undefined, args) };
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    return { error: { ...error, message: error.message } };
  }
}
