import { request as requestHttp, type IncomingMessage } from "node:http";
import { request as requestHttps, type RequestOptions } from "node:https";
import { text } from "node:stream/consumers";
import type { KubeConfig } from "@kubernetes/client-node";
import { ANSWER_TIME, timeLimit, unlessAborted } from "./abort.js";
import { ApiError, type Status } from "./errors.js";
import type { Query } from "./wire.js";

export interface WatchEvent<T> {
  readonly type: "ADDED" | "MODIFIED" | "DELETED";
  readonly object: T;
}

export type StreamEvent<T> = WatchEvent<T> | { readonly type: "BOOKMARK"; readonly object: T };

/** A line of a watch that is no event. */
export class GarbledError extends Error {}

const TYPES = ["ADDED", "MODIFIED", "DELETED", "BOOKMARK"];
const SERVER_TIMEOUT_SECONDS = 300;
/** If the server has not ended the request by then, the connection is dead without a word. */
const DEADLINE = (SERVER_TIMEOUT_SECONDS + 30) * 1000;

/**
 * The events of one connection, until it closes. The client's own `Watch` skips a line that it cannot parse, hides the
 * headers of a refusal, and can be neither paused nor aborted before the server answers.
 */
export async function* watchStream<T>(
  config: KubeConfig,
  path: string,
  query: Query,
  signal: AbortSignal | undefined,
): AsyncGenerator<StreamEvent<T>, void, undefined> {
  const url = new URL(`${config.getCurrentCluster()?.server}${path}`);
  const parameters = { ...query, watch: true, allowWatchBookmarks: true, timeoutSeconds: SERVER_TIMEOUT_SECONDS };
  for (const [key, value] of Object.entries(parameters)) if (value) url.searchParams.set(key, String(value));
  const limit = timeLimit(ANSWER_TIME, signal);
  try {
    const response = await unlessAborted(open(config, url, limit.signal), limit.signal);
    limit.restart(DEADLINE);
    try {
      for await (const line of linesOf(response)) if (!signal?.aborted) yield parseEvent<T>(line);
    } catch (error) {
      if (!limit.signal.aborted) throw error;
    }
  } finally {
    limit.end();
  }
}

async function open(config: KubeConfig, url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  const options: RequestOptions = { signal };
  await config.applyToHTTPSOptions(options);
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const request = (url.protocol === "http:" ? requestHttp : requestHttps)(url, options, resolve);
    request.setSocketKeepAlive(true, 30_000);
    request.on("error", reject).end();
  });
  const { statusCode = 0, headers } = response;
  if (statusCode === 200) return response;
  const texts = Object.entries(headers).map(([name, value]) => [name, String(value)]);
  throw new ApiError(statusCode, await text(response), Object.fromEntries(texts));
}

/** Reads only as fast as it is asked. Half a line at the end is dropped, and the next connection sends it again. */
async function* linesOf(response: IncomingMessage): AsyncGenerator<string, void, undefined> {
  let unfinished = "";
  for await (const chunk of response.setEncoding("utf8")) {
    const lines = String(chunk).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines.filter((line) => line.trim());
  }
}

function parseEvent<T>(line: string): StreamEvent<T> {
  let event: { type?: string; object?: Status & { metadata?: { resourceVersion?: unknown } } } | null = null;
  try {
    event = JSON.parse(line);
  } catch {
    // The parser's message would quote the line, which may be a Secret's.
  }
  const { type = "", object } = event ?? {};
  if (type === "ERROR" && object) throw new ApiError(object.code ?? 500, JSON.stringify(object));
  if (TYPES.includes(type) && object?.metadata?.resourceVersion) return event as StreamEvent<T>;
  throw new GarbledError("The server sent a line that is not an event.");
}
