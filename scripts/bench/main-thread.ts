// What the main thread does while a piece is dragged, while the engine thinks, and when idle.

import type { Page } from "@playwright/test";
import init, { legal_moves, new_game, type VariantName } from "#rules";
import { MOVABLE } from "../../tests/hosting/first-move.ts";

const MOVES = 6;
const SETTLE_MS = 2000;
const IDLE_MS = 3000;
const LONG_TASK_MS = 50;

interface Activity {
  "tasks over 50 ms": number;
  "longest task, ms": number;
  /** Far below the longest task if the thread was blocked, or the machine was busy. */
  "most CPU in a task, ms": number;
  redraws: number;
  "frames asked for": number;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds. */
  ts: number;
  dur?: number;
  /** The part of `dur` that the thread spent running. */
  tdur?: number;
}

/** Runs in the page, and leaves a mark in the trace for each task that draws on a canvas. */
function markDrawing(): void {
  let marked = false;
  function mark(): void {
    if (marked) return;
    marked = true;
    performance.mark("draw");
    queueMicrotask(() => {
      marked = false;
    });
  }
  const context = CanvasRenderingContext2D.prototype;
  for (const name of ["clearRect", "drawImage", "fill", "fillRect", "stroke"] as const) {
    const draw = context[name];
    context[name] = function (this: CanvasRenderingContext2D, ...args: unknown[]) {
      mark();
      Reflect.apply(draw, this, args);
    };
  }
}

async function centre(page: Page, square: string): Promise<[number, number]> {
  const box = await page.locator(`[data-square="${square}"]`).boundingBox();
  if (!box) throw new Error(`Square ${square} is not on screen`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function drag(page: Page, from: string, to: string): Promise<void> {
  await page.mouse.move(...(await centre(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, to)), { steps: 30 });
  await page.mouse.up();
}

async function playAndIdle(page: Page, variant: VariantName): Promise<void> {
  const enter = (phase: string) => page.evaluate((name) => void performance.mark(name), phase);
  const board = page.locator("[data-fen]");
  for (let turn = 0; turn < MOVES; turn++) {
    const fen = (await board.getAttribute("data-fen")) ?? "";
    const [from = "", ...landings] = legal_moves(new_game({ variant, fen }))[0]?.path ?? [];
    await enter("phase:dragging");
    for (const [hop, to] of landings.entries()) await drag(page, landings[hop - 1] ?? from, to);
    await enter("phase:engine's turn");
    await page.locator(`[data-fen^="W"]:not([data-fen="${fen}"]) ${MOVABLE}`).first().waitFor();
  }
  await enter("phase:");
  await page.waitForTimeout(SETTLE_MS);
  await enter("phase:idle");
  await page.waitForTimeout(IDLE_MS);
  await enter("phase:");
}

function summarise(trace: TraceEvent[]): Record<string, Activity> {
  const marks = trace.filter(({ name }) => name.startsWith("phase:")).sort((a, b) => a.ts - b.ts);
  const mainThread = trace.filter(({ pid, tid }) => pid === marks[0]?.pid && tid === marks[0].tid);
  const phases = new Set(marks.map(({ name }) => name.slice("phase:".length)).filter(Boolean));

  function activity(phase: string): Activity {
    const events = mainThread.filter(
      (event) => marks.findLast(({ ts }) => ts <= event.ts)?.name === `phase:${phase}`,
    );
    const named = (wanted: string) => events.filter(({ name }) => name === wanted);
    const tasks = named("RunTask").map(({ dur = 0 }) => dur / 1000);
    const cpu = named("RunTask").map(({ tdur = 0 }) => tdur / 1000);
    if (phase !== "idle" && (tasks.length === 0 || named("draw").length === 0)) {
      throw new Error(`The trace shows no work in the phase "${phase}", so it cannot be trusted`);
    }
    return {
      "tasks over 50 ms": tasks.filter((ms) => ms > LONG_TASK_MS).length,
      "longest task, ms": Math.round(Math.max(0, ...tasks)),
      "most CPU in a task, ms": Math.round(Math.max(0, ...cpu)),
      redraws: named("draw").length,
      "frames asked for": named("RequestAnimationFrame").length,
    };
  }
  return Object.fromEntries([...phases].map((phase) => [phase, activity(phase)]));
}

/** Plays the opening of the game at `url` under Chromium's tracer. */
export async function measureMainThread(page: Page, url: string) {
  await init();
  await page.addInitScript(markDrawing);
  await page.goto(url);
  await page.locator(MOVABLE).first().waitFor();

  const browser = page.context().browser();
  const timeline = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser?.startTracing(page, { categories: [...timeline, "blink.user_timing"] });
  await playAndIdle(page, new URL(url).searchParams.get("variant") as VariantName);
  return summarise(JSON.parse(String(await browser?.stopTracing())).traceEvents);
}
