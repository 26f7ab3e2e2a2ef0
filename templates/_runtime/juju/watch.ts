import { abortable } from "./abort.js";
import { call, type Facade } from "./facade.js";

interface Watcher extends Facade {
  next(params: { id: string }): Promise<unknown>;
}

const DONE = { done: true, value: undefined } as const;

/**
 * Yields each change that a watcher reports. `id` comes from the `Watch…` call that started it, whose comment names
 * the watcher. However the loop ends, the controller is told to stop the watcher.
 */
export function watch<W extends Watcher>(
  watcher: W,
  id: string & { readonly watcher?: W["NAME"] },
  { signal }: { readonly signal?: AbortSignal | undefined } = {},
): AsyncIterableIterator<Awaited<ReturnType<W["next"]>>> {
  // Not a generator, whose `return` would wait for a change that may never come.
  const left = new AbortController();

  async function stop(): Promise<typeof DONE> {
    if (left.signal.aborted) return DONE;
    left.abort();
    // A failure to stop must not hide why the loop ended, and a watcher does not outlive its connection anyway.
    const stopped = call(watcher, "Stop", { id }).catch(() => {});
    await abortable(() => stopped, signal).catch(() => {});
    return DONE;
  }

  return {
    async next() {
      const change = (): Promise<Awaited<ReturnType<W["next"]>>> => call(watcher, "Next", { id });
      try {
        return { done: false, value: await abortable(() => abortable(change, signal), left.signal) };
      } catch (error) {
        if (left.signal.aborted) return DONE;
        await stop();
        throw error;
      }
    },
    return: stop,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
