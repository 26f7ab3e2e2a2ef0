import { abortable } from "./abort.js";
import { call, type Facade } from "./facade.js";

interface Watcher extends Facade {
  next(params: { id: string }): Promise<unknown>;
}

/**
 * Yields each change that a watcher reports. `id` comes from the `Watch…` call that started it. However the loop ends,
 * the controller is told to stop the watcher.
 */
export async function* watch<W extends Watcher>(
  watcher: W,
  id: string,
  { signal }: { readonly signal?: AbortSignal | undefined } = {},
): AsyncGenerator<Awaited<ReturnType<W["next"]>>, void, undefined> {
  try {
    for (;;) yield await abortable(() => call<Awaited<ReturnType<W["next"]>>>(watcher, "Next", { id }), signal);
  } finally {
    // A failure to stop must not hide why the loop ended, and a watcher does not outlive its connection anyway.
    const stopped = call(watcher, "Stop", { id }).catch(() => {});
    await abortable(() => stopped, signal).catch(() => {});
  }
}
