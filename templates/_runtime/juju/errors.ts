import { isObject, textOf, type JsonObject } from "./json.js";

/** The controller refused a call. */
export class JujuError extends Error {
  override readonly name: string = "JujuError";
  /** One of an open set of phrases, such as `not found` or `unauthorized access`. It may be empty. */
  readonly code: string;
  readonly info: JsonObject | undefined;

  constructor(message: string, code: string, info?: JsonObject) {
    super(message);
    this.code = code;
    this.info = info;
  }
}

export interface HostPort {
  readonly value: string;
  readonly port: number;
  /** `hostname`, `ipv4` or `ipv6`. */
  readonly type: string;
  /** Such as `public` or `local-cloud`. */
  readonly scope: string;
}

const REDIRECTION = "redirection required";
export const DISCHARGE_REQUIRED = "macaroon discharge required";

/** The model has moved to another controller. */
export class RedirectError extends JujuError {
  override readonly name: string = "RedirectError";
  /** The addresses of each machine of that controller. */
  readonly servers: HostPort[][];
  readonly caCert: string;

  constructor(message: string, info: JsonObject | undefined, servers: HostPort[][], caCert: string) {
    super(message, REDIRECTION, info);
    this.servers = servers;
    this.caCert = caCert;
  }
}

/** The controller wants a macaroon that a third party has discharged, and the login has none. */
export class DischargeRequiredError extends JujuError {
  override readonly name: string = "DischargeRequiredError";
  /** The controller's `discharge-required-error`. It may be empty. */
  readonly reason: string;

  constructor(problem: string = "This login needs a macaroon discharge", reason: string = "", info?: JsonObject) {
    super(reason ? `${problem}. The controller says: ${reason}` : problem, DISCHARGE_REQUIRED, info);
    this.reason = reason;
  }
}

/** The socket did not open, or has closed. A call that was in flight may or may not have taken effect. */
export class ConnectionError extends Error {
  override readonly name: string = "ConnectionError";
  /** The WebSocket close code, where the socket gave one. */
  readonly closeCode: number | undefined;

  constructor(message: string, closeCode?: number) {
    super(message);
    this.closeCode = closeCode;
  }
}

export type Redact = (text: string) => string;

/** Hides the secrets, and any password in a URL, in text that comes from the controller or the socket. */
export function redactor(secrets: readonly string[]): Redact {
  const spellings = secrets.flatMap((secret) => [JSON.stringify(secret).slice(1, -1), secret]);
  return (text) => spellings.reduce(hide, text).replace(/(wss?:\/\/)\S*@/gi, "$1***@");
}

/** A short password inside a longer word is a coincidence, and hiding it there would only show what it is. */
function hide(text: string, secret: string): string {
  const isInWord = (at: number): boolean => /[a-z]/i.test(text.charAt(at - 1) + text.charAt(at + secret.length));
  return text.replaceAll(secret, (_, at: number) => (secret.length < 6 && isInWord(at) ? secret : "***"));
}

/** The failure that a reply reports, if it does. A failure has a `response` too. */
export function errorIn(reply: JsonObject, redact: Redact): JujuError | undefined {
  const { error, "error-code": code, "error-info": rawInfo } = reply;
  if (!error && !code) return undefined;
  const message = redact(textOf(error) || textOf(code) || JSON.stringify(error));
  const details = isObject(rawInfo) ? rawInfo : undefined;
  const info = details && redactObject(details, redact);
  return code === REDIRECTION ? redirection(message, info, details) : new JujuError(message, textOf(code), info);
}

/** `details` is not redacted, since a password that occurs in an address would spoil it. */
export function redirection(message: string, info: JsonObject | undefined, details?: JsonObject): RedirectError {
  const servers: unknown = details?.["servers"];
  const machines = Array.isArray(servers) ? servers.filter(Array.isArray) : [];
  return new RedirectError(message, info, machines, textOf(details?.["ca-cert"]));
}

function redactObject(object: JsonObject, redact: Redact): JsonObject {
  return JSON.parse(JSON.stringify(object), (_, value) => (typeof value === "string" ? redact(value) : value));
}
