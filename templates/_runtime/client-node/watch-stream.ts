import { Watch, type KubeConfig } from "@kubernetes/client-node";
import { ApiError, type Status } from "./errors.js";
import type { Query } from "./wire.js";

export interface WatchEvent<T> {
  readonly type: "ADDED" | "MODIFIED" | "DELETED";
  readonly object: T;
}

export type StreamEvent<T> = WatchEvent<T> | { readonly type: "BOOKMARK"; readonly object: T };

/** The client's `Watch` cannot be paused. With this many events unread it is closed, and the server keeps the rest. */
const MAX_UNREAD = 1000;
const SERVER_TIMEOUT_SECONDS = 300;
/** If the server has not ended the request by then, the connection is dead without a word. */
const DEADLINE = (SERVER_TIMEOUT_SECONDS + 30) * 1000;

/** The events of one connection, until it closes. */
export async function* watchStream<T>(
  config: KubeConfig,
  path: string,
  query: Query,
  signal: AbortSignal | undefined,
): AsyncGenerator<StreamEvent<T>, void, undefined> {
  const unread: StreamEvent<T>[] = [];
  let ended: { failure: unknown } | undefined;
  let wake: (() => void) | undefined;

  const end = (failure?: unknown): void => {
    if (ended) return;
    ended = { failure };
    connection.then((controller) => controller.abort(), end);
    wake?.();
  };
  const receive = (type: string, object: T & Status): void => {
    if (ended) return;
    if (type === "ERROR") return end(new ApiError(object.code ?? 500, JSON.stringify(object)));
    if (type === "ADDED" || type === "MODIFIED" || type === "DELETED" || type === "BOOKMARK")
      unread.push({ type, object });
    if (unread.length >= MAX_UNREAD) end();
    wake?.();
  };
  const close = (): void => end();

  const parameters = { ...query, allowWatchBookmarks: true, timeoutSeconds: SERVER_TIMEOUT_SECONDS };
  const connection = new Watch(config).watch(path, parameters, receive, (error) => end(failureOf(error, path)));
  connection.catch(end);
  const deadline = setTimeout(close, DEADLINE);
  signal?.addEventListener("abort", close);
  try {
    while (!signal?.aborted) {
      const event = unread.shift();
      if (event) yield event;
      else if (!ended) await new Promise<void>((resolve) => (wake = resolve));
      else if (ended.failure) throw ended.failure;
      else return;
    }
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener("abort", close);
    end();
  }
}

/** What `Watch` leaves of a refusal is its code. */
const REASONS: Readonly<Record<number, string>> = {
  400: "BadRequest",
  401: "Unauthorized",
  403: "Forbidden",
  404: "NotFound",
  405: "MethodNotAllowed",
  410: "Gone",
  429: "TooManyRequests",
};

function failureOf(error: (Error & { statusCode?: number }) | null | undefined, path: string): unknown {
  // Some releases of the client hang up on a watch that is merely quiet.
  if (!error || error.name === "TimeoutError" || error.name === "AbortError") return undefined;
  const { statusCode: code, message } = error;
  if (code === undefined) return error;
  const status = { kind: "Status", code, reason: REASONS[code], message: `cannot watch ${path}: ${message}` };
  return new ApiError(code, JSON.stringify(status));
}
