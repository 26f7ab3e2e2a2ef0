import { unescape } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliDecompressSync, unzipSync } from "node:zlib";
import { type Dispatcher, EnvHttpProxyAgent, interceptors, request } from "undici";
import { CodegenError, failure } from "../../support/diagnostics.js";
import { errorCode, reason } from "../../support/system-errors.js";
import { LIMITS, pastLimit } from "../limits.js";
import { withoutCredentials } from "./input-kind.js";
import { readStream } from "./source.js";

const TIME_LIMIT_MS = 60_000;
const PAUSES_MS = [250, 1000, 3000];
const LONGEST_PAUSE_MS = 15_000;
const MOST_REDIRECTS = 20;
const DROPPED = new Set<unknown>(["ECONNRESET", "EPIPE", "EAI_AGAIN", "UND_ERR_SOCKET"]);
const CUT_SHORT = new Set<unknown>(["UND_ERR_RES_CONTENT_LENGTH_MISMATCH", "HPE_INVALID_EOF_STATE", "Z_BUF_ERROR"]);
const UNPACKERS = new Map([
  ["br", brotliDecompressSync],
  ["deflate", unzipSync],
  ["gzip", unzipSync],
  ["x-gzip", unzipSync],
]);
const NETWORK_HINT = "Check the address, the network, and HTTPS_PROXY, HTTP_PROXY and NO_PROXY.";

interface Refusal {
  readonly why: string;
  readonly status?: number;
  /** Set if another try may go better: the least time to wait first. */
  readonly retryAfterMs?: number | undefined;
}

export interface Download {
  readonly bytes: Buffer;
  /** Where the last redirect led, without user and password. */
  readonly address: string;
}

interface Bounds {
  readonly timeLimitMs?: number;
  /** A redirect to any other origin is refused. */
  readonly origin?: string | undefined;
}

/**
 * Downloads the first of these addresses that is not a 404. `name` is what messages call it. The retries are ours, since
 * undici's can only resume a broken body, from a server that takes ranges, and never see a cut gzip stream.
 */
export async function download(
  urls: readonly URL[],
  name: string,
  { timeLimitMs = TIME_LIMIT_MS, origin }: Bounds = {},
): Promise<Download> {
  const signal = AbortSignal.timeout(timeLimitMs);
  let reached = "";
  const dispatcher = proxyAgent(name, (hop) => {
    if (origin !== undefined && hop.origin !== origin) throw new Error(`it redirects to another origin, ${hop.origin}`);
    reached = hop.href;
  });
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
      if (Buffer.isBuffer(answer)) return { bytes: answer, address: reached };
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

/** `onHop` sees each address before it is asked, and may throw to refuse it. */
function proxyAgent(file: string, onHop: (url: URL) => void): Dispatcher {
  const watchHops: Dispatcher.DispatcherComposeInterceptor = (dispatch) => (options, handler) => {
    onHop(new URL(new URL(String(options.origin)).origin + options.path));
    return dispatch(options, handler);
  };
  try {
    // A redirect to another origin drops the credentials.
    return new EnvHttpProxyAgent({ proxyTunnel: false }).compose(
      watchHops,
      interceptors.redirect({ maxRedirections: MOST_REDIRECTS }),
    );
  } catch {
    const hint = "Write HTTPS_PROXY and HTTP_PROXY as http://HOST:PORT.";
    throw failure({ code: "download-failed", message: "the proxy's address is not a URL", at: { file }, hint });
  }
}

/** Not by `fetch`, which like a browser takes what it can from a compressed stream that ends too soon. */
async function get(url: URL, file: string, dispatcher: Dispatcher, signal: AbortSignal): Promise<Buffer | Refusal> {
  const sent: Record<string, string> = { "user-agent": "jukegen", accept: "*/*", "accept-encoding": "gzip" };
  if (url.username || url.password) {
    sent.authorization = `Basic ${Buffer.from(unescape(`${url.username}:${url.password}`)).toString("base64")}`;
  }
  try {
    const address = url.origin + url.pathname + url.search;
    const { statusCode: status, headers, body } = await request(address, { dispatcher, headers: sent, signal });
    const isWhole = status >= 200 && status < 300 && status !== 206;
    if (isWhole && !(Number(headers["content-length"]) > LIMITS.bytes)) {
      return unpack(await readStream(body, file), String(headers["content-encoding"] ?? ""));
    }
    body.on("error", () => {}).destroy();
    if (isWhole) throw pastLimit("bytes", { file });
    const retryAfterMs = status === 429 || status >= 500 ? pauseAsked(String(headers["retry-after"])) : undefined;
    const isLoop = status >= 300 && status < 400 && headers.location;
    return { why: isLoop ? "too many redirects" : `HTTP ${status}`, status, retryAfterMs };
  } catch (error) {
    if (error instanceof CodegenError) throw error;
    const cause = rootCause(error);
    if (errorCode(cause) === "ERR_BUFFER_TOO_LARGE") throw pastLimit("bytes", { file });
    if (CUT_SHORT.has(errorCode(cause))) return { why: "the answer was cut short", retryAfterMs: 0 };
    // zlib's numbers would be taken for the system's.
    if (String(errorCode(cause)).startsWith("Z_")) return { why: "its compressed stream is damaged", retryAfterMs: 0 };
    const why = reason(cause).replace(/\w+:\/\/\S+/g, withoutCredentials);
    return { why, retryAfterMs: DROPPED.has(errorCode(cause)) ? 0 : undefined };
  }
}

function unpack(bytes: Buffer, encodings: string): Buffer {
  return encodings
    .toLowerCase()
    .split(",")
    .reduceRight(
      (packed, name) => UNPACKERS.get(name.trim())?.(packed, { maxOutputLength: LIMITS.bytes }) ?? packed,
      bytes,
    );
}

/** `Retry-After` is a number of seconds or a date. */
function pauseAsked(retryAfter: string): number {
  return (Number.isNaN(Number(retryAfter)) ? Date.parse(retryAfter) - Date.now() : 1000 * Number(retryAfter)) || 0;
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}
