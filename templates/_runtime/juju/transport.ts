import { ConnectionError, errorIn, type Redact } from "./errors.js";
import type { Request, Sender } from "./facade.js";
import { isObject, textOf } from "./json.js";
import { describeError, type OpenSocket, type Socket } from "./socket.js";

const CONNECTING = 0;
const OPEN = 1;
const CLOSED = 3;
/** How long the peer has to acknowledge a close, in milliseconds. */
const GRACE = 1000;

/** Numbers the requests on one socket, and hands each reply to the call that it answers. */
export class Transport implements Sender {
  /** Resolves when the socket opens or never will. */
  readonly ready: Promise<unknown>;
  /** Resolves when the connection ends, with the error that calls get from then on. */
  readonly closed: Promise<ConnectionError>;
  framesReceived = 0;
  readonly #socket: Socket;
  readonly #redact: Redact;
  readonly #waiting = new Map<unknown, { resolve(response: unknown): void; reject(error: Error): void }>();
  #lastId = 0;
  #ended: ConnectionError | undefined;
  #announceEnd: (error: ConnectionError) => void = () => {};

  constructor(url: string, openSocket: OpenSocket, redact: Redact) {
    const socket = open(url, openSocket, redact);
    this.#socket = socket;
    this.#redact = redact;
    this.closed = new Promise((resolve) => (this.#announceEnd = resolve));
    const opened = new Promise<void>((resolve) => socket.addEventListener("open", () => resolve()));
    this.ready = socket.readyState === CONNECTING ? Promise.race([opened, this.closed]) : Promise.resolve();

    socket.addEventListener("message", ({ data }) => this.#receive(data));
    socket.addEventListener("close", ({ code, reason }) => this.#end(`closed with code ${code}`, reason, code));
    let isOpeningTls = /^(wss|https):/i.test(url) && socket.readyState === CONNECTING;
    socket.addEventListener("open", () => (isOpeningTls = false));
    socket.addEventListener("error", (event) => this.#end("failed", describeError(event, isOpeningTls)));
    if (socket.readyState > OPEN) this.#end("is closed");
  }

  write(request: Request, resolve: (response: unknown) => void, reject: (error: Error) => void): void {
    if (this.#ended) return reject(this.#ended);
    // Juju takes an id of 0 for an older format.
    const id = ++this.#lastId;
    const frame = JSON.stringify({ "request-id": id, ...request }, refuseLossy);
    this.#waiting.set(id, { resolve, reject });
    this.#socket.send(frame);
  }

  close(): void {
    this.#end("was closed by the client");
    const socket = this.#socket;
    socket.close();
    if (!socket.terminate || socket.readyState === CLOSED) return;
    // A peer that has vanished never does, and `ws` would keep the process alive for half a minute.
    const timer = setTimeout(() => socket.terminate?.(), GRACE);
    socket.addEventListener("close", () => clearTimeout(timer));
  }

  /** Closes a socket whose peer may never acknowledge that, and which would keep the process alive meanwhile. */
  abandon(what: string): void {
    this.#end(what);
    if (this.#socket.terminate) this.#socket.terminate();
    else this.#socket.close();
  }

  #receive(data: unknown): void {
    this.framesReceived++;
    const reply = parse(data);
    if (!isObject(reply)) return;
    const call = this.#waiting.get(reply["request-id"]);
    if (!call) return;
    this.#waiting.delete(reply["request-id"]);
    const error = errorIn(reply, this.#redact);
    if (error) call.reject(error);
    else call.resolve(reply["response"] ?? {});
  }

  #end(what: string, detail: string = "", closeCode?: number): void {
    if (this.#ended) return;
    const message = `The connection to Juju ${what}${detail ? `: ${this.#redact(detail)}` : ""}`;
    this.#ended = new ConnectionError(message, closeCode);
    for (const { reject } of this.#waiting.values()) reject(this.#ended);
    this.#waiting.clear();
    this.#announceEnd(this.#ended);
  }
}

/** JSON would write these as `null` or `{}`, which Juju takes for zero or for nothing. */
function refuseLossy(key: string, value: unknown): unknown {
  const isCollection = isObject(value) && Symbol.iterator in value;
  if (!isCollection && (typeof value !== "number" || Number.isFinite(value))) return value;
  const why = isCollection ? "give an array or a plain object" : `JSON has no ${value}`;
  throw new TypeError(`Cannot send ${JSON.stringify(key)}: ${why}.`);
}

function open(url: string, openSocket: OpenSocket, redact: Redact): Socket {
  try {
    return openSocket(url);
  } catch (error) {
    throw new ConnectionError(`Cannot connect to Juju: ${redact(error instanceof Error ? error.message : `${error}`)}`);
  }
}

/** A frame that is not JSON answers no call that could be told. */
function parse(data: unknown): unknown {
  try {
    return JSON.parse(textOf(data));
  } catch {
    return undefined;
  }
}
