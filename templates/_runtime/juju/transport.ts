import { ConnectionError, errorIn, type Redact } from "./errors.js";
import type { Request, Sender } from "./facade.js";
import { isObject, textOf } from "./json.js";

/** What the client needs of a WebSocket. The standard one has it, and so has that of the `ws` package. */
export interface Socket {
  readonly readyState: number;
  send(data: string): void;
  close(): void;
  addEventListener(type: "open", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close", listener: (event: { code: number; reason: string }) => void): void;
  addEventListener(type: "error", listener: (event: unknown) => void): void;
}

const CONNECTING = 0;
const OPEN = 1;

/** Numbers the requests on one socket, and hands each reply to the call that it answers. */
export class Transport implements Sender {
  /** Resolves when the socket opens or never will. */
  readonly ready: Promise<unknown>;
  /** Resolves when the connection ends, with the error that calls get from then on. */
  readonly closed: Promise<ConnectionError>;
  readonly #socket: Socket;
  readonly #redact: Redact;
  readonly #waiting = new Map<unknown, { resolve(response: unknown): void; reject(error: Error): void }>();
  #lastId = 0;
  #ended: ConnectionError | undefined;
  #announceEnd: (error: ConnectionError) => void = () => {};

  constructor(socket: Socket, redact: Redact) {
    this.#socket = socket;
    this.#redact = redact;
    this.closed = new Promise((resolve) => (this.#announceEnd = resolve));
    const opened = new Promise<void>((resolve) => socket.addEventListener("open", () => resolve()));
    this.ready = socket.readyState === CONNECTING ? Promise.race([opened, this.closed]) : Promise.resolve();

    socket.addEventListener("message", ({ data }) => this.#receive(data));
    socket.addEventListener("close", ({ code, reason }) => this.#end(`closed with code ${code}`, reason, code));
    // Browsers give no message. The event is not kept as a cause, since it leads to the socket and what was sent.
    socket.addEventListener("error", (event) => this.#end("failed", isObject(event) ? textOf(event["message"]) : ""));
    if (socket.readyState > OPEN) this.#end("is closed");
  }

  write(request: Request, resolve: (response: unknown) => void, reject: (error: Error) => void): void {
    if (this.#ended) return reject(this.#ended);
    // Juju takes an id of 0 for an older format.
    const id = ++this.#lastId;
    const frame = JSON.stringify({ "request-id": id, ...request });
    this.#waiting.set(id, { resolve, reject });
    this.#socket.send(frame);
  }

  close(): void {
    this.#end("was closed by the client");
    this.#socket.close();
  }

  #receive(data: unknown): void {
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

/** A frame that is not JSON answers no call that could be told. */
function parse(data: unknown): unknown {
  try {
    return JSON.parse(textOf(data));
  } catch {
    return undefined;
  }
}
