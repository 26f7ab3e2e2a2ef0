import type { KubeConfig } from "@kubernetes/client-node";
import { ANSWER_TIME, pause, within } from "./abort.js";
import { isApiError, UnsentError } from "./errors.js";
import { isBehind, listAll, targetOf } from "./list.js";
import type { Kind } from "./lookup.js";
import type { WatchOptions } from "./options.js";
import { Seen, type Watched } from "./seen.js";
import { GarbledError, watchStream, type WatchEvent } from "./watch-stream.js";
import type { WireApi } from "./wire.js";

const FIRST_DELAY = 250;
const LONGEST_DELAY = 10_000;
/** A connection that lasted this long was a good one, even if it had nothing to tell. */
const HEALTHY = 5000;
/** A server that is starting may refuse for a moment what it will allow. */
const MAX_REFUSALS = 5;
const LONGEST_RETRY_AFTER = 3_600_000;

export async function* watchKind<T extends Watched>(
  config: KubeConfig,
  api: WireApi,
  kind: Kind<unknown>,
  options: WatchOptions<T>,
): AsyncGenerator<WatchEvent<T>, void, undefined> {
  const { namespace, labelSelector, fieldSelector, since, signal, onWarning } = options;
  const { onRetry = (error) => onWarning?.(`The watch of ${kind.kind} will try again after: ${error}`) } = options;
  const seen = new Seen<T>();
  seen.changesTo(since?.items ?? []);
  let resourceVersion = since?.resourceVersion;
  let hasStarted = since !== undefined;
  let [setbacks, refusals] = [0, 0];
  let garbledAfter: string | undefined;
  const listing = { ...options, timeout: ANSWER_TIME };

  while (!signal?.aborted) {
    let connected = Infinity;
    let delay = 0;
    try {
      if (resourceVersion === undefined || (await isBehind(api, kind, resourceVersion, listing))) {
        // Should the list fail, the old version must not come back into use once the server has passed it.
        resourceVersion = undefined;
        const snapshot = await listAll<T>(api, kind, listing);
        [resourceVersion, hasStarted] = [snapshot.resourceVersion, true];
        for (const event of seen.changesTo(snapshot.items)) if (!signal?.aborted) yield event;
      }
      const address = { action: "list", target: targetOf(kind, { namespace }) } as const;
      const path = await within(ANSWER_TIME, signal, (limit) => api.discovery.pathOf(address, limit));
      const query = { labelSelector, fieldSelector, resourceVersion };
      connected = Date.now();
      for await (const event of watchStream<T>(config, path, query, signal)) {
        [resourceVersion, setbacks, refusals] = [event.object.metadata.resourceVersion, 0, 0];
        if (event.type === "BOOKMARK") continue;
        seen.record(event);
        yield event;
      }
      refusals = 0;
    } catch (error) {
      if (signal?.aborted) return;
      refusals = isRefusal(error) ? refusals + 1 : 0;
      if (refusals >= (hasStarted ? MAX_REFUSALS : 1)) throw error;
      // The server has no history from that version on.
      if (isApiError(error) && error.code === 410) resourceVersion = undefined;
      else onRetry(error);
      // Asking again recovers the event. If it is garbled again, only a list gets past it.
      if (error instanceof GarbledError) {
        if (garbledAfter === resourceVersion) resourceVersion = undefined;
        garbledAfter = resourceVersion;
      }
      delay = Math.min(retryAfter(error), LONGEST_RETRY_AFTER);
    }
    if (Date.now() - connected > HEALTHY) setbacks = 0;
    // By chance, so that the clients of a restarted server do not all return at once.
    const backOff = Math.min(FIRST_DELAY * 2 ** setbacks++, LONGEST_DELAY) * (0.5 + Math.random() / 2);
    await pause(Math.max(delay, backOff), signal);
  }
}

/** How long the server, or a proxy, asks to be left alone. The header holds seconds or a date. */
function retryAfter(error: unknown): number {
  if (!isApiError(error)) return 0;
  const header = error.headers["retry-after"] ?? "";
  const asked = /^\d+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now();
  return Math.max(asked || 0, 1000 * (error.status.details?.retryAfterSeconds ?? 0));
}

/** Whether asking again would get the same answer. */
function isRefusal(error: unknown): boolean {
  return (
    error instanceof UnsentError || (isApiError(error) && error.code < 500 && ![408, 410, 429].includes(error.code))
  );
}
