// The little of the WebDriver protocol that is needed here. Playwright drives only its own
// builds of Firefox and WebKit, not the ones that people have.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { sparePort } from "../spare-port.ts";

const PATIENCE_MS = 60_000;
const ELEMENT_ID = "element-6066-11e4-a52e-4f735466cecf";

export const KEYS = { enter: "\uE007" };

interface Locator {
  using: "css selector" | "xpath";
  value: string;
}

export async function until(what: string, holds: () => Promise<unknown>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(100);
  }
}

async function send<T>(url: string, method: string, body?: object): Promise<T> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

export class Session {
  constructor(
    private readonly url: string,
    readonly version: string,
  ) {}

  post<T>(command: string, body: object): Promise<T> {
    return send(`${this.url}/${command}`, "POST", body);
  }

  evaluate<T>(expression: string): Promise<T> {
    return this.post("execute/sync", { script: `return ${expression}`, args: [] });
  }

  waitFor(selector: string): Promise<void> {
    return until(selector, () => this.evaluate(`!!document.querySelector('${selector}')`));
  }

  private async find(locator: Locator): Promise<string> {
    return (await this.post<{ [ELEMENT_ID]: string }>("element", locator))[ELEMENT_ID];
  }

  async click(locator: Locator): Promise<void> {
    await this.post(`element/${await this.find(locator)}/click`, {});
  }

  /** Puts the focus on an element, and types wherever the focus then goes. */
  async type(selector: string, text: string): Promise<void> {
    await this.waitFor(selector);
    await this.evaluate(`document.querySelector('${selector}').focus()`);
    const actions = [...text].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    await this.post("actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Presses the mouse on the first element, moves it over the others, and lets go. */
  async press(...selectors: string[]): Promise<void> {
    const [first, ...rest] = await Promise.all(
      selectors.map(async (value) => ({
        type: "pointerMove",
        origin: await this.post("element", { using: "css selector", value }),
        x: 0,
        y: 0,
      })),
    );
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const mouse = { type: "pointer", id: "mouse", actions: [first, down, ...rest, up] };
    await this.post("actions", { actions: [mouse] });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await send<string>(`${this.url}/screenshot`, "GET"), "base64");
  }
}

/** Starts the program `driver`, and runs `work` in a new session of its browser. */
export async function withSession(
  driver: string,
  capabilities: object,
  work: (session: Session) => Promise<void>,
): Promise<void> {
  const port = await sparePort();
  const url = `http://127.0.0.1:${port}`;
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  await once(child, "spawn");
  try {
    await until(driver, () => fetch(`${url}/status`).catch(() => false));
    const started = await send<{ sessionId: string; capabilities: { browserVersion: string } }>(
      `${url}/session`,
      "POST",
      { capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: PATIENCE_MS } } } },
    );
    const session = `${url}/session/${started.sessionId}`;
    await work(new Session(session, started.capabilities.browserVersion)).finally(() =>
      send(session, "DELETE"),
    );
  } finally {
    child.kill();
  }
}
