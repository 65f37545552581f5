import init, * as wasm from "#engine";
import type { Game } from "#rules";
import * as shelf from "../study/shelf/worker";
import { awaitTables, prepare } from "./data";
import type { Reply, Request } from "./protocol";

const ready = init();
const calls = { ...wasm, ...shelf };

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  postMessage(await answer(data));
});

async function answer({ name, args }: Request): Promise<Reply> {
  try {
    await ready;
    if (name !== "write_pdn") await prepare(args[0]);
    if (name === "analyse" || name === "review_move") await awaitTables(args[0] as Game);
    return { value: await Reflect.apply(calls[name], undefined, args) };
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    return { error: { ...error, message: error.message } };
  }
}
