import { DISCHARGE_REQUIRED, DischargeRequiredError, JujuError, type HostPort } from "./errors.js";
import { call, type Sender } from "./facade.js";
import type { Transport } from "./transport.js";

export interface Credentials {
  /** Such as `admin`. */
  readonly username: string;
  readonly password: string;
  /**
   * The Juju release that your code is written for, such as `3.6.14`. A controller may refuse most calls from a client
   * of another major release.
   */
  readonly clientVersion: string;
}

/** The controller's reply to the login. */
export interface ConnectionInfo {
  readonly "server-version"?: string;
  readonly "controller-tag"?: string;
  readonly "model-tag"?: string;
  readonly "public-dns-name"?: string;
  readonly "user-info"?: {
    readonly identity: string;
    readonly "display-name": string;
    readonly "controller-access": string;
    readonly "model-access": string;
    readonly "last-connection"?: string;
  };
  readonly servers?: readonly (readonly HostPort[] | null)[];
  /** What this connection offers. */
  readonly facades?: readonly { readonly name: string; readonly versions: readonly number[] | null }[];
}

interface LoginResult extends ConnectionInfo {
  readonly "discharge-required"?: unknown;
  readonly "bakery-discharge-required"?: unknown;
}

export async function logIn(transport: Sender, credentials: Credentials): Promise<ConnectionInfo> {
  const params = {
    "auth-tag": `user-${credentials.username}`,
    credentials: credentials.password,
    "client-version": credentials.clientVersion,
  };
  const admin = { NAME: "Admin", VERSION: 3, _transport: transport };
  const result = await call<LoginResult>(admin, "Login", { params }).catch((error: unknown) => {
    throw error instanceof JujuError && error.code === DISCHARGE_REQUIRED ? new DischargeRequiredError() : error;
  });
  if (result["discharge-required"] || result["bakery-discharge-required"]) throw new DischargeRequiredError();
  return result;
}

/** Pings until the connection ends, with at most one ping in flight. A refused ping has still kept the socket busy. */
export function keepAlive(transport: Transport, interval: number): void {
  let waiting = false;
  const settle = (): boolean => (waiting = false);
  const timer = setInterval(() => {
    if (waiting) return;
    waiting = true;
    call({ NAME: "Pinger", VERSION: 1, _transport: transport }, "Ping", {}).then(settle, settle);
  }, interval);
  void transport.closed.then(() => clearInterval(timer));
}
