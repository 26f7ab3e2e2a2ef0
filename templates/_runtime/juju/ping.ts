import { LONGEST_DELAY } from "./abort.js";
import { call } from "./facade.js";
import type { Transport } from "./transport.js";

export interface PingOptions {
  /** Milliseconds between pings, which keep an idle socket open. Without it or `pingTimeout`, none is sent. */
  readonly pingInterval?: number | undefined;
  /**
   * Ends the connection when a ping is unanswered and nothing else has come for this many milliseconds. It is also the
   * default `pingInterval`.
   */
  readonly pingTimeout?: number | undefined;
}

/** Pings until the connection ends, with at most one ping in flight. A refused ping is still a sign of life. */
export function keepAlive(transport: Transport, { pingTimeout, pingInterval }: PingOptions): void {
  const interval = pingInterval || pingTimeout;
  if (!interval) return;
  let waiting = false;
  let deadline: ReturnType<typeof setTimeout> | undefined;

  function expectFrame(timeout: number): void {
    const { framesReceived } = transport;
    const judge = (): void => {
      if (transport.framesReceived > framesReceived) expectFrame(timeout);
      else transport.abandon(`timed out: a ping got no reply in ${timeout} ms`);
    };
    // If this program was the busy one, the reply is waiting unread, and the second timer lets it in.
    deadline = setTimeout(() => (deadline = setTimeout(judge)), Math.min(timeout, LONGEST_DELAY));
  }

  function settle(): void {
    waiting = false;
    clearTimeout(deadline);
  }

  function ping(): void {
    if (waiting) return;
    waiting = true;
    if (pingTimeout) expectFrame(pingTimeout);
    call({ NAME: "Pinger", VERSION: 1, _transport: transport }, "Ping", {}).then(settle, settle);
  }

  const timer = setInterval(ping, Math.min(interval, LONGEST_DELAY));
  void transport.closed.then(() => clearInterval(timer));
}
