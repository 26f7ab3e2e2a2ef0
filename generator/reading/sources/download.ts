import { unescape } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { type Dispatcher, EnvHttpProxyAgent, fetch } from "undici";
import { CodegenError, failure } from "../../support/diagnostics.js";
import { errorCode, reason } from "../../support/system-errors.js";
import { LIMITS, pastLimit } from "../limits.js";
import { withoutCredentials } from "./input-kind.js";
import { readStream } from "./source.js";

const TIME_LIMIT_MS = 60_000;
const PAUSES_MS = [250, 1000, 3000];
const LONGEST_PAUSE_MS = 15_000;
const DROPPED = new Set<unknown>(["ECONNRESET", "EPIPE", "EAI_AGAIN", "UND_ERR_SOCKET"]);
const NETWORK_HINT = "Check the address, the network, and HTTPS_PROXY, HTTP_PROXY and NO_PROXY.";

interface Refusal {
  readonly why: string;
  readonly status?: number;
  /** Set if another try may go better: the least time to wait first. */
  readonly retryAfterMs?: number | undefined;
}

/** Downloads the first of these addresses that is not a 404. `name` is what messages call it. */
export async function download(
  urls: readonly URL[],
  name: string,
  timeLimitMs: number = TIME_LIMIT_MS,
): Promise<Buffer> {
  const signal = AbortSignal.timeout(timeLimitMs);
  const dispatcher = proxyAgent(name);
  const reasons: string[] = [];
  let status: number | undefined;
  try {
    for (const url of urls) {
      let answer = await get(url, name, dispatcher, signal);
      for (const pause of PAUSES_MS) {
        if (Buffer.isBuffer(answer) || answer.retryAfterMs === undefined || signal.aborted) break;
        await sleep(Math.min(Math.max(pause, answer.retryAfterMs), LONGEST_PAUSE_MS));
        answer = await get(url, name, dispatcher, signal);
      }
      if (Buffer.isBuffer(answer)) return answer;
      const why = signal.aborted ? `it took longer than the limit of ${timeLimitMs / 1000} s` : answer.why;
      const address = withoutCredentials(url.href);
      reasons.push(address === name ? why : `${why} (${address})`);
      if ((status = answer.status) !== 404) break;
    }
  } finally {
    await dispatcher.destroy();
  }
  const message = `could not be downloaded: ${reasons.join("; ")}`;
  throw failure({ code: "download-failed", message, at: { file: name }, hint: hintFor(status) });
}

function hintFor(status: number | undefined): string {
  if (status === undefined) return NETWORK_HINT;
  if (status === 429 || status >= 500) return "Try again later, or save the file and name it as the input.";
  return status === 404 ? "Check the address or the release." : "Check the address and its credentials.";
}

function proxyAgent(file: string): Dispatcher {
  try {
    return new EnvHttpProxyAgent({ proxyTunnel: false });
  } catch {
    const hint = "Write HTTPS_PROXY and HTTP_PROXY as http://HOST:PORT.";
    throw failure({ code: "download-failed", message: "the proxy's address is not a URL", at: { file }, hint });
  }
}

/** `fetch` follows redirects, and drops the credentials when one leads to another origin. */
async function get(url: URL, file: string, dispatcher: Dispatcher, signal: AbortSignal): Promise<Buffer | Refusal> {
  const headers: Record<string, string> = { "user-agent": "jukegen" };
  if (url.username || url.password) {
    headers.authorization = `Basic ${Buffer.from(unescape(`${url.username}:${url.password}`)).toString("base64")}`;
  }
  try {
    const response = await fetch(url.origin + url.pathname + url.search, { dispatcher, headers, signal });
    const { ok, status, body } = response;
    if (ok && Number(response.headers.get("content-length")) > LIMITS.bytes) throw pastLimit("bytes", { file });
    if (ok) return body ? await readStream(body, file) : Buffer.alloc(0);
    await body?.cancel();
    const asked = 1000 * (Number(response.headers.get("retry-after")) || 0);
    return { why: `HTTP ${status}`, status, retryAfterMs: status === 429 || status >= 500 ? asked : undefined };
  } catch (error) {
    if (error instanceof CodegenError) throw error;
    const cause = rootCause(error);
    const why = reason(cause).replace(/\w+:\/\/\S+/g, withoutCredentials);
    return { why, retryAfterMs: DROPPED.has(errorCode(cause)) ? 0 : undefined };
  }
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}
