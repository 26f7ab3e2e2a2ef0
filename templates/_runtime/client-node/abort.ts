/** Settles as `work` does, unless the signal comes first. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Resolves after that time, or as soon as the signal comes. */
export function pause(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", end);
  });
}

/** A server gives up on a request after a minute, and says so. One that is still silent after this is gone. */
export const ANSWER_TIME = 65_000;

export interface TimeLimit {
  /** Fires when the time is up, when the outer signal fires, and at `end`. */
  readonly signal: AbortSignal;
  restart(milliseconds: number): void;
  end(): void;
}

/** `AbortSignal.any` would do, but a signal that lives for months would remember each one that was made from it. */
export function timeLimit(milliseconds: number, outer: AbortSignal | undefined): TimeLimit {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restart = (time: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(new Error(`The server did not answer in ${time / 1000} s.`)), time);
  };
  const end = (): void => {
    clearTimeout(timer);
    outer?.removeEventListener("abort", end);
    controller.abort(outer?.reason);
  };
  restart(milliseconds);
  outer?.addEventListener("abort", end);
  if (outer?.aborted) end();
  return { signal: controller.signal, restart, end };
}

/** Does the work under a time limit, whose signal it is given. */
export function within<T>(
  milliseconds: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const { signal, end } = timeLimit(milliseconds, outer);
  return unlessAborted(work(signal), signal).finally(end);
}
