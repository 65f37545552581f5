import type { Page } from "@playwright/test";

/**
 * Stands between a page and the server, to lose or change messages. Call it before the page loads.
 * `up` and `down` return the message to pass on, or nothing to lose it.
 */
export async function tapWire(page: Page) {
  const pass = (message) => message;
  const wire = {
    up: pass,
    down: pass,
    /** All that the page has sent, lost or not. */
    sent: [],
    connections: 0,
    sockets: [],
    refuses: false,
    moves: () => wire.sent.filter(({ action }) => action?.type === "move"),
    /** The open sockets stay open, but carry nothing in the given directions. New ones work. */
    silence(...directions: ("up" | "down")[]) {
      for (const socket of wire.sockets) socket.silent = directions;
    },
    async cut() {
      wire.refuses = true;
      for (const { route, server } of wire.sockets.splice(0)) {
        await Promise.all([server.close(), route.close()]);
      }
    },
    mend() {
      wire.refuses = false;
    },
  };
  await page.routeWebSocket(/\/ws$/, (route) => {
    if (wire.refuses) return route.close();
    const socket = { route, server: route.connectToServer(), silent: [] };
    wire.sockets.push(socket);
    wire.connections++;
    const relay = (direction, target, text) => {
      const message = !socket.silent.includes(direction) && wire[direction](JSON.parse(text));
      if (message) target.send(JSON.stringify(message));
    };
    route.onMessage((text) => {
      wire.sent.push(JSON.parse(text));
      relay("up", socket.server, text);
    });
    socket.server.onMessage((text) => relay("down", route, text));
    // A half-open socket does not pass on the other end's closing either.
    socket.server.onClose(() => socket.silent.length || route.close());
  });
  return wire;
}
