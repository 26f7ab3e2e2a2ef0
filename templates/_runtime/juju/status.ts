import { call, type Facade } from "./facade.js";
import { isObject } from "./json.js";
import { poll, pollUntil, type PollOptions } from "./poll.js";

/** Any version of the `Client` facade. */
interface StatusSource extends Facade {
  fullStatus(params: never): Promise<unknown>;
}

type StatusOf<Client extends StatusSource> = Awaited<ReturnType<Client["fullStatus"]>>;

export interface StatusOptions extends PollOptions {
  /** Only what matches, as in `juju status db`. */
  readonly patterns?: readonly string[] | undefined;
}

/**
 * Yields the model's status, and again whenever it has changed, until the signal fires. It polls, since Juju 4 has no
 * watcher for a model, so it misses a state that comes and goes between two requests.
 */
export async function* watchStatus<Client extends StatusSource>(
  client: Client,
  options: StatusOptions = {},
): AsyncGenerator<StatusOf<Client>, void, undefined> {
  let last: string | undefined;
  try {
    for await (const status of poll(() => statusOf(client, options), options)) {
      const previous = last;
      last = fingerprint(status);
      if (last !== previous) yield status;
    }
  } catch (error) {
    if (!options.signal?.aborted) throw error;
  }
}

/** The first status that `isReady` accepts. It rejects if the signal fires first, or if `isReady` throws. */
export function waitForStatus<Client extends StatusSource>(
  client: Client,
  isReady: (status: StatusOf<Client>) => unknown,
  options: StatusOptions = {},
): Promise<StatusOf<Client>> {
  return pollUntil(() => statusOf(client, options), isReady, options);
}

function statusOf<Client extends StatusSource>(client: Client, { patterns }: StatusOptions): Promise<StatusOf<Client>> {
  return call(client, "FullStatus", { params: { patterns } });
}

/** Juju 4 gives the time of the request as the model's `since`. */
const CLOCKS = ["controller-timestamp", "since"];

/** Equal for two statuses that say the same. Juju builds lists such as `relations` from maps, in any order. */
function fingerprint(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(fingerprint).sort().join()}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).filter(([key, member]) => !CLOCKS.includes(key) || typeof member !== "string");
  const texts = members.map(([key, member]) => JSON.stringify(key) + fingerprint(member));
  return `{${texts.sort().join()}}`;
}
