import type { Received } from "./operation.js";
import { decoderFor, mismatch, unlessCut } from "./replies.js";

/** The most characters that one item may have. Without a limit, a line that never ends would take all memory. */
const MAX_ITEM_LENGTH = 16_777_216;

/** One way to write items as lines. */
export interface Framing {
  /** What a line completes: nothing, an item, or the whole stream. */
  readonly line: (text: string) => IteratorResult<unknown> | undefined;
  /** The same for what follows the last line break. It throws if an item is unfinished. */
  readonly end: (rest: string) => IteratorResult<unknown> | undefined;
  /** How many characters it holds of an unfinished item. */
  readonly held: () => number;
  readonly lineBreak: RegExp;
}

/** The items of a reply, as they arrive. It reads no further than the loop does, and leaving that cancels the reply. */
export function itemsOf(received: Received, framing: Framing): AsyncIterableIterator<unknown> {
  const reader = received.response.body?.getReader();
  const decoder = decoderFor(received.response);
  const cancel = async (): Promise<void> => reader?.cancel().catch(() => {});
  const limit = (line: string): string =>
    framing.held() + line.length > MAX_ITEM_LENGTH
      ? mismatch(received, `has an item of more than ${MAX_ITEM_LENGTH} characters`)
      : line;

  async function* read(): AsyncGenerator<unknown, undefined> {
    let rest = "";
    let endedInReturn = false;
    try {
      for (let chunk; (chunk = reader && (await unlessCut(reader.read(), received.response))) && !chunk.done;) {
        const text = decoder.decode(chunk.value, { stream: true });
        // A chunk may end between the two characters of one line break.
        const lines: string[] = text.slice(endedInReturn && text.startsWith("\n") ? 1 : 0).split(framing.lineBreak);
        if (text) endedInReturn = text.endsWith("\r") && lines.at(-1) === "";
        lines[0] = rest + lines[0];
        rest = lines.pop() ?? "";
        for (const line of lines) {
          received.signal?.throwIfAborted();
          const result = framing.line(limit(line));
          if (result?.done) return;
          if (result) yield result.value;
        }
        limit(rest);
      }
      received.signal?.throwIfAborted();
      const last = framing.end(rest + decoder.decode());
      if (last && !last.done) yield last.value;
    } finally {
      await close();
    }
  }

  // `fetch` stops its own reply at the signal, but a mock or a middleware that makes one may not.
  received.signal?.addEventListener("abort", cancel);
  const close = (): Promise<void> => (received.signal?.removeEventListener("abort", cancel), cancel());
  const items = read();
  return {
    next: () => items.next(),
    // A generator's own `return` does nothing before its first item, and waits while it reads.
    async return() {
      const returned = items.return(undefined);
      await close();
      return returned;
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
