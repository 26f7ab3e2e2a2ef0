import type { Program } from "./program.js";
import { EDGE } from "./syntax.js";

/** How many places in the text share one block of memory, which is freed once the search is past them. */
const PAGE = 64;

/**
 * The matches in a text from left to right, as Go's `FindAllString` gives them. It tries the ways through the pattern in
 * their order of preference, and no step twice at one place in the text, so all the matches together take linear time.
 */
export function* search({ steps, start }: Program, text: string): Generator<string, void> {
  const width = (steps.length + 7) >> 3;
  const pages: (Uint8Array | undefined)[] = [];
  const pageOf = (index: number): Uint8Array => (pages[Math.floor(index / PAGE)] ??= new Uint8Array(PAGE * width));
  const after = (index: number): number => index + ((text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1);

  function isFirstTry(place: number, index: number): boolean {
    const [page, at, bit] = [pageOf(index), (index % PAGE) * width + (place >> 3), 1 << (place & 7)];
    const byte = page[at] ?? 0;
    page[at] = byte | bit;
    return (byte & bit) === 0;
  }

  function endOfMatch(from: number): number | undefined {
    /** Pairs of a step's place and an index into the text. */
    const ways = [start, from];
    while (ways.length > 0) {
      const [index = 0, place = 0] = [ways.pop(), ways.pop()];
      const step = steps[place];
      if (!step) return index;
      if (!isFirstTry(place, index)) continue;
      const code = text.codePointAt(index) ?? EDGE;
      if (step.kind === "fork") ways.push(step.otherwise, index, step.next, index);
      else if (step.kind === "anchor") {
        if (step.holds(index > 0 ? text.charCodeAt(index - 1) : EDGE, code)) ways.push(step.next, index);
      } else if (code !== EDGE && step.takes(code)) ways.push(step.next, after(index));
    }
    return undefined;
  }

  for (let from = 0, lastEnd = -1, freed = 0; from <= text.length;) {
    const end = endOfMatch(from);
    if (end !== undefined) {
      // Go skips an empty match right after another match.
      if (end > lastEnd) yield text.slice(from, (lastEnd = end));
      // The steps that were tried past the end of a match have failed, but not those at its end.
      pageOf(end).fill(0, (end % PAGE) * width, ((end % PAGE) + 1) * width);
    }
    from = end !== undefined && end > from ? end : after(from);
    while ((freed + 1) * PAGE <= from) pages[freed++] = undefined;
  }
}
