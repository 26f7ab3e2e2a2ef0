import type { KubeConfig } from "@kubernetes/client-node";
import { pause, unlessAborted } from "./abort.js";
import { isApiError, UnsentError } from "./errors.js";
import { listAll, targetOf } from "./list.js";
import type { Kind } from "./lookup.js";
import type { WatchOptions } from "./options.js";
import { Seen, type Watched } from "./seen.js";
import { watchStream, type WatchEvent } from "./watch-stream.js";
import type { WireApi } from "./wire.js";

const FIRST_DELAY = 250;
const LONGEST_DELAY = 10_000;
/** A connection that lasted this long was a good one, even if it had nothing to tell. */
const HEALTHY = 5000;
/** A server that is starting may refuse for a moment what it will allow. */
const MAX_REFUSALS = 5;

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

  while (!signal?.aborted) {
    let connected = Infinity;
    let delay = 0;
    try {
      if (resourceVersion === undefined) {
        const snapshot = await listAll<T>(api, kind, options);
        [resourceVersion, hasStarted] = [snapshot.resourceVersion, true];
        for (const event of seen.changesTo(snapshot.items)) if (!signal?.aborted) yield event;
      }
      const path = await unlessAborted(api.pathOf({ action: "list", target: targetOf(kind, { namespace }) }), signal);
      connected = Date.now();
      for await (const event of watchStream<T>(
        config,
        path,
        { labelSelector, fieldSelector, resourceVersion },
        signal,
      )) {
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
      if (isOutOfReach(error)) resourceVersion = undefined;
      else onRetry(error);
      if (isApiError(error)) delay = 1000 * (error.status.details?.retryAfterSeconds ?? 0);
    }
    if (Date.now() - connected > HEALTHY) setbacks = 0;
    // By chance, so that the clients of a restarted server do not all return at once.
    const backOff = Math.min(FIRST_DELAY * 2 ** setbacks++, LONGEST_DELAY) * (0.5 + Math.random() / 2);
    await pause(Math.max(delay, backOff), signal);
  }
}

/** The server has no history from that version on: it is too old, or from before a restore. */
function isOutOfReach(error: unknown): boolean {
  return (
    isApiError(error) && (error.code === 410 || error.causes.some(({ reason }) => reason === "ResourceVersionTooLarge"))
  );
}

/** Whether asking again would get the same answer. */
function isRefusal(error: unknown): boolean {
  return (
    error instanceof UnsentError || (isApiError(error) && error.code < 500 && ![408, 410, 429].includes(error.code))
  );
}
