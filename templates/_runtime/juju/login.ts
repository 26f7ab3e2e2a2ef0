import { describeFailure, discharge, storedMacaroons, storeMacaroons } from "./bakery.js";
import { encodedToken, isTag, type AnyCredentials } from "./credentials.js";
import {
  DISCHARGE_REQUIRED,
  DischargeRequiredError,
  JujuError,
  RedirectError,
  type HostPort,
  type Redact,
} from "./errors.js";
import { call, type Facade } from "./facade.js";
import { textOf } from "./json.js";
import { withDetails } from "./redirect.js";
import type { Transport } from "./transport.js";

/** Every 3.x controller takes a client of this release, and so does 2.9.33 or later. From 4.0 none looks at it. */
const CLIENT_VERSION = "3.0.0";

export interface Login extends AnyCredentials {
  readonly clientVersion?: string | undefined;
  /** What the bakery stores this controller's macaroons under. */
  readonly url: string;
  readonly redact: Redact;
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
  readonly "discharge-required-error"?: unknown;
}

/** The first request of a login. It involves no third party, so it can be sent to several addresses. */
export function startLogin(transport: Transport, login: Login): Promise<LoginResult> {
  return send(transport, login, login.bakery && storedMacaroons(login.bakery, login.url));
}

/** Does what the answer to the first request calls for. */
export async function finishLogin(
  transport: Transport,
  login: Login,
  answer: Promise<LoginResult>,
): Promise<ConnectionInfo> {
  try {
    const result = await answer.catch((error: unknown) => {
      const { username = "", password } = login;
      // A user's name may itself begin with `user-`.
      if (isUnauthorized(error) && password && isTag(username)) {
        return send(transport, { ...login, username: `user-${username}` });
      }
      throw error;
    });
    return macaroonIn(result) ? await logInWithDischarges(transport, login, result) : result;
  } catch (error) {
    throw error instanceof RedirectError ? await withDetails(error, adminOf(transport)) : explain(error, login);
  }
}

async function logInWithDischarges(transport: Transport, login: Login, demand: LoginResult): Promise<ConnectionInfo> {
  const { bakery, redact } = login;
  const refusal = (problem: string, result: LoginResult): DischargeRequiredError =>
    new DischargeRequiredError(problem, redact(textOf(result["discharge-required-error"])));
  if (!bakery) throw refusal(whatIsLacking(login), demand);

  const discharged = discharge(bakery, macaroonIn(demand)).catch((reason: unknown) => {
    throw refusal(`The bakery could not discharge the macaroon: ${redact(describeFailure(reason))}`, demand);
  });
  // A discharge may wait for a person, and the socket may close meanwhile.
  const macaroons = await Promise.race([discharged, transport.closed.then((error) => Promise.reject(error))]);
  const result = await send(transport, login, [macaroons]);
  if (macaroonIn(result)) throw refusal("The discharged macaroon was refused", result);
  storeMacaroons(bakery, login.url, macaroons);
  return result;
}

/** It names no `bakery-version`, so Juju sends macaroons whose caveats are text, as JavaScript's bakery needs. */
function send(transport: Transport, login: Login, macaroons?: readonly (readonly unknown[])[]): Promise<LoginResult> {
  const { username, password, clientVersion = CLIENT_VERSION } = login;
  const params = {
    "auth-tag": username && (isTag(username) ? username : `user-${username}`),
    credentials: password,
    token: encodedToken(login),
    macaroons,
    "client-version": clientVersion,
  };
  return call(adminOf(transport), "Login", { params });
}

function adminOf(transport: Transport): Facade {
  return { NAME: "Admin", VERSION: 3, _transport: transport };
}

function macaroonIn(result: LoginResult): unknown {
  return result["discharge-required"] || result["bakery-discharge-required"];
}

function isUnauthorized(error: unknown): error is JujuError {
  return error instanceof JujuError && error.code === "unauthorized access";
}

function explain(error: unknown, login: Login): unknown {
  if (!(error instanceof JujuError) || error instanceof DischargeRequiredError) return error;
  const { message, code, info } = error;
  if (code === DISCHARGE_REQUIRED) return new DischargeRequiredError(whatIsLacking(login), message, info);
  if (login.password || login.token || login.bakery) return error;
  return new JujuError(`${whatIsLacking(login)}. The controller says: ${message}`, code, info);
}

/** Juju takes a login with no secret for the start of one with macaroons, so its own reason misleads. */
function whatIsLacking({ username, password, token, bakery }: Login): string {
  if (bakery) return "The controller wants a discharge, and sent no macaroon";
  if (password || token) return "This login needs a macaroon discharge. Give `connect` a `bakery`";
  if (token !== undefined) return "The token is empty";
  return username || password !== undefined ? "The password is empty" : "The login has no password or token";
}
