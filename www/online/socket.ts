// A WebSocket that keeps itself connected. It knows nothing of what the messages mean.

/** Between the starts of two attempts. The last delay repeats. */
const RETRY_MS = [0, 400, 1000, 2000, 3500, 5000];
const OPEN_WITHIN_MS = 5000;
/** The server answers whatever it is sent. Silence for this long is a half-open socket. */
export const ANSWER_WITHIN_MS = 4000;
/** A little longer than the time between the server's heartbeats. */
const PING_AFTER_MS = 6000;

export interface SocketListener {
  opened(): void;
  received(text: string): void;
  /** An attempt failed, or an open socket was lost. Another attempt follows. */
  lost(): void;
  /** Must send something that the server answers. */
  ping(): void;
}

type Timer = ReturnType<typeof setTimeout> | undefined;

export class ReconnectingSocket {
  private socket: WebSocket | undefined;
  private failures = 0;
  private attemptedAt = 0;
  /** The next attempt while there is no socket, and the next ping while there is one. */
  private next: Timer;
  private deadline: Timer;
  private readonly stopped = new AbortController();

  constructor(
    private readonly url: URL,
    private readonly listener: SocketListener,
  ) {}

  start(): void {
    const { signal } = this.stopped;
    const wake = () => this.wake();
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("offline", () => this.ping(), { signal });
    this.connect();
  }

  stop(): void {
    this.stopped.abort();
    this.release();
  }

  /** Does nothing while there is no connection: the listener says it again in `opened`. */
  send(text: string): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(text);
    this.deadline ??= setTimeout(() => this.drop(), ANSWER_WITHIN_MS);
  }

  /** Gives up this connection and makes another. */
  drop(): void {
    this.release();
    const delay = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] ?? 0;
    // The spread keeps a restarted server from meeting all its players in one instant.
    const due = this.attemptedAt + delay * (1 - Math.random() / 4);
    this.next = setTimeout(() => this.connect(), due - performance.now());
    this.listener.lost();
  }

  private connect(): void {
    this.release();
    this.attemptedAt = performance.now();
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      // Some browsers throw where others fire `close`, as for a plain socket from a secure page.
      this.drop();
      return;
    }
    this.deadline = setTimeout(() => this.drop(), OPEN_WITHIN_MS);
    this.socket.onclose = () => this.drop();
    this.socket.onopen = () => {
      this.heard();
      this.listener.opened();
    };
    this.socket.onmessage = ({ data }) => {
      this.heard();
      if (typeof data === "string") this.listener.received(data);
    };
  }

  private heard(): void {
    this.clearTimers();
    this.next = setTimeout(() => this.ping(), PING_AFTER_MS);
    // A server that accepts a socket only to close it again must not be asked in a tight loop.
    if (performance.now() - this.attemptedAt > OPEN_WITHIN_MS / 2) this.failures = 0;
  }

  /** After sleep or a change of network, a socket that looks open may not be. */
  private wake(): void {
    if (document.hidden) return;
    if (this.socket) this.ping();
    else this.connect();
  }

  private ping(): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.listener.ping();
  }

  private release(): void {
    this.clearTimers();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private clearTimers(): void {
    clearTimeout(this.next);
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
