/** A timer that is set for longer fires at once. */
export const LONGEST_DELAY = 2 ** 31 - 1;

/** Starts `work` unless the signal has fired, and stops waiting for it when it does. */
export async function abortable<T>(work: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work();
  signal.throwIfAborted();
  const result = work();
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort, { once: true });
    void result.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
