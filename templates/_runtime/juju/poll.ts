import { abortable, LONGEST_DELAY } from "./abort.js";

export interface PollOptions {
  /** Milliseconds from one reply to the next request. The default is 2000. */
  readonly interval?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Asks again and again, with one request in flight at most. It throws the signal's reason when that fires. */
export async function* poll<T>(
  ask: () => Promise<T>,
  { interval = 2000, signal }: PollOptions,
): AsyncGenerator<T, never, undefined> {
  const delay = Math.min(interval, LONGEST_DELAY);
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    for (;;) {
      yield await abortable(ask, signal);
      await abortable(() => new Promise((resolve) => (timer = setTimeout(resolve, delay))), signal);
    }
  } finally {
    clearTimeout(timer);
  }
}

/** The first answer that `isDone` accepts. */
export async function pollUntil<T>(
  ask: () => Promise<T>,
  isDone: (answer: T) => unknown,
  options: PollOptions,
): Promise<T> {
  const answers = poll(ask, options);
  for (;;) {
    const { value } = await answers.next();
    if (await abortable(async () => isDone(value), options.signal)) return value;
  }
}
