import { abortable } from "./abort.js";
import { secretsOf, type AnyCredentials, type Credentials, type PasswordLogin } from "./credentials.js";
import { dial } from "./dial.js";
import { RedirectError, redactor, type ConnectionError } from "./errors.js";
import type { FacadeChoice, Sender } from "./facade.js";
import { finishLogin, startLogin, type ConnectionInfo } from "./login.js";
import { negotiate, type Facades } from "./negotiate.js";
import { keepAlive, type PingOptions } from "./ping.js";
import { redirectedUrls } from "./redirect.js";
import { openStandardSocket, type OpenSocket } from "./socket.js";
import { Transport } from "./transport.js";

/** Whether to follow a redirect, or to follow it with a socket that trusts its `caCert`. */
export type RedirectDecision = boolean | { readonly openSocket: OpenSocket };

interface Settings<Choice extends FacadeChoice> extends PingOptions {
  readonly facades: readonly Choice[];
  /**
   * The Juju release that the client claims to be of. The default suits 2.9.33 and later. An older controller needs a
   * release of its own major version.
   */
  readonly clientVersion?: string | undefined;
  /**
   * Opens the socket, in place of the standard `WebSocket`. With `ws`:
   * `(url) => new WebSocket(url, tls)`, where `tls` is `{ ca, servername: "juju-apiserver" }`.
   */
  readonly openSocket?: OpenSocket | undefined;
  /** Cancels connecting and logging in. It has no effect afterwards. */
  readonly signal?: AbortSignal | undefined;
  /** Lets a redirect be followed, which sends the same credentials to the servers that it names. */
  readonly followRedirects?:
    boolean | ((redirect: RedirectError) => RedirectDecision | Promise<RedirectDecision>) | undefined;
}

export type ConnectOptions<Choice extends FacadeChoice, Login extends Credentials = PasswordLogin> = Settings<Choice> &
  Login;

const MOST_REDIRECTS = 3;

export interface Connection<Choice extends FacadeChoice> {
  readonly facades: Facades<Choice>;
  readonly info: ConnectionInfo;
  /** Resolves when the connection ends, from either side, with the error that calls get from then on. */
  readonly closed: Promise<ConnectionError>;
  /** The same facades, whose calls stop waiting when the signal fires. The controller may still carry them out. */
  withSignal(signal: AbortSignal): Facades<Choice>;
  close(): void;
}

/**
 * Connects and logs in. A URL ends in `/api` for a controller, or in `/model/UUID/api` for a model. Of several, the
 * first that answers is used.
 */
export async function connect<Choice extends FacadeChoice>(
  url: string | readonly string[],
  options: ConnectOptions<Choice, Credentials>,
): Promise<Connection<Choice>> {
  const credentials: AnyCredentials = options;
  const { username, password, token, bakery } = credentials;
  const { clientVersion, signal } = options;
  const redact = redactor(secretsOf(credentials));
  let urls = [url].flat();
  let { openSocket = openStandardSocket } = options;
  for (let redirects = 0; ; redirects++) {
    const login = { username, password, token, bakery, clientVersion, redact, url: urls[0] ?? "" };
    const open = (each: string): Transport => new Transport(each, openSocket, redact);
    const { url: reached, transport, answer } = await dial(urls, open, (each) => startLogin(each, login), signal);
    try {
      return connection(transport, await abortable(() => finishLogin(transport, login, answer), signal), options);
    } catch (error) {
      transport.close();
      if (!(error instanceof RedirectError) || redirects === MOST_REDIRECTS) throw error;
      const decision = await abortable(() => decide(error, options), signal);
      if (!decision) throw error;
      if (decision !== true) openSocket = decision.openSocket;
      urls = redirectedUrls(error, reached);
    }
  }
}

async function decide(
  redirect: RedirectError,
  { followRedirects = false }: Settings<FacadeChoice>,
): Promise<RedirectDecision> {
  return typeof followRedirects === "function" ? followRedirects(redirect) : followRedirects;
}

function connection<Choice extends FacadeChoice>(
  transport: Transport,
  info: ConnectionInfo,
  settings: Settings<Choice>,
): Connection<Choice> {
  const { facades } = settings;
  keepAlive(transport, settings);
  return {
    facades: negotiate(facades, transport, info),
    info,
    closed: transport.closed,
    withSignal: (signal) => negotiate(facades, cancellable(transport, signal), info),
    close: () => transport.close(),
  };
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
