import { abortable } from "./abort.js";
import { ConnectionError, redactor, type Redact } from "./errors.js";
import type { Sender } from "./facade.js";
import { keepAlive, logIn, type ConnectionInfo, type Credentials } from "./login.js";
import { negotiate, type FacadeChoice, type Facades } from "./negotiate.js";
import { Transport, type Socket } from "./transport.js";

export interface ConnectOptions<Choice extends FacadeChoice> extends Credentials {
  readonly facades: readonly Choice[];
  /** Opens the socket, in place of the standard `WebSocket`: `(url) => new WebSocket(url, { ca })`, with `ws`. */
  readonly openSocket?: ((url: string) => Socket) | undefined;
  /** Cancels connecting and logging in. It has no effect afterwards. */
  readonly signal?: AbortSignal | undefined;
  /** Milliseconds between pings, which keep an idle socket open. Without it, none is sent. */
  readonly pingInterval?: number | undefined;
}

export interface Connection<Choice extends FacadeChoice> {
  readonly facades: Facades<Choice>;
  readonly info: ConnectionInfo;
  /** Resolves when the connection ends, from either side, with the error that calls get from then on. */
  readonly closed: Promise<ConnectionError>;
  /** The same facades, whose calls stop waiting when the signal fires. The controller may still carry them out. */
  withSignal(signal: AbortSignal): Facades<Choice>;
  close(): void;
}

/** Connects and logs in. `url` ends in `/api` for a controller, or in `/model/UUID/api` for a model. */
export async function connect<Choice extends FacadeChoice>(
  url: string,
  options: ConnectOptions<Choice>,
): Promise<Connection<Choice>> {
  const { facades, openSocket = openStandardSocket, signal, pingInterval } = options;
  signal?.throwIfAborted();
  const redact = redactor(options.password);
  const transport = new Transport(open(url, openSocket, redact), redact);
  try {
    await abortable(() => transport.ready, signal);
    const info = await abortable(() => logIn(transport, options), signal);
    if (pingInterval) keepAlive(transport, pingInterval);
    return {
      facades: negotiate(facades, transport, info),
      info,
      closed: transport.closed,
      withSignal: (signal) => negotiate(facades, cancellable(transport, signal), info),
      close: () => transport.close(),
    };
  } catch (error) {
    transport.close();
    throw error;
  }
}

function open(url: string, openSocket: (url: string) => Socket, redact: Redact): Socket {
  try {
    return openSocket(url);
  } catch (error) {
    throw new ConnectionError(`Cannot connect to Juju: ${redact(error instanceof Error ? error.message : `${error}`)}`);
  }
}

function openStandardSocket(url: string): Socket {
  const { WebSocket } = globalThis as { WebSocket?: new (url: string) => Socket };
  if (!WebSocket)
    throw new Error('there is no global WebSocket. Pass `openSocket`, with the one from the "ws" package.');
  return new WebSocket(url);
}

function cancellable(transport: Sender, signal: AbortSignal): Sender {
  return {
    write(request, resolve, reject) {
      const send = (): Promise<unknown> => new Promise((...settle) => transport.write(request, ...settle));
      // The signal may be what ends a watcher's loop, and the watcher must still be stopped.
      if (signal.aborted && request.request === "Stop" && request.id !== undefined) send().catch(() => {});
      abortable(send, signal).then(resolve, reject);
    },
  };
}
