import { isObject, textOf } from "./json.js";

/** What the client needs of a WebSocket. The standard one has it, and so has that of the `ws` package. */
export interface Socket {
  readonly readyState: number;
  send(data: string): void;
  close(): void;
  /** Closes without waiting for the peer. */
  terminate?(): void;
  addEventListener(type: "open", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close", listener: (event: { code: number; reason: string }) => void): void;
  addEventListener(type: "error", listener: (event: unknown) => void): void;
}

export type OpenSocket = (url: string) => Socket;

export function openStandardSocket(url: string): Socket {
  const { WebSocket } = globalThis as { WebSocket?: new (url: string) => Socket };
  if (!WebSocket)
    throw new Error('there is no global WebSocket. Pass `openSocket`, with the one from the "ws" package.');
  return new WebSocket(url);
}

const UNTRUSTED = /CERT|SIGNATURE|INVALID_CA/;
const NO_HANDSHAKE = /TLS|SSL|EPROTO/;

/** What an error event says. It is not kept as a cause, since it leads to the socket and what was sent. */
export function describeError(event: unknown, isOpeningTls: boolean): string {
  const { message: rawMessage, error } = isObject(event) ? event : { message: "", error: undefined };
  const message = textOf(rawMessage).trim();
  const code = isObject(error) ? textOf(error["code"]) : "";
  if (!isOpeningTls) return message;
  if (UNTRUSTED.test(code)) {
    return (
      `TLS does not trust the controller: ${message}. ` +
      'Have `openSocket` pass its CA certificate and name: `{ ca, servername: "juju-apiserver" }`.'
    );
  }
  if (NO_HANDSHAKE.test(code)) return `the TLS handshake failed: ${message}`;
  // The standard WebSocket keeps the cause to itself.
  if (code || (message && !/network error/i.test(message))) return message;
  return "the socket gives no reason. If the address is right, it may be TLS: the certificate must be trusted already.";
}
