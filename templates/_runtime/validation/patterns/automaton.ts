import type { Program } from "./program.js";
import { EDGE, isWord, NEWLINE } from "./syntax.js";

/** All that matters of the text so far: the steps that it has led to, and the kind of its last character. */
interface State {
  readonly waiting: readonly number[];
  readonly before: number;
}

/** A state's row in the table has a column for each ASCII character, and one for the end of the text. */
const ASCII = 128;
const ROW = ASCII + 1;
/** A cell holds where the next state's row starts, or one of these. No character leads back to the first row. */
const [UNKNOWN, MATCH, NO_MATCH] = [0, -1, -2];
/** Some patterns have more states than any memory, so past this much the automaton starts afresh. */
const MOST_CELLS = 1 << 19;
const [LETTER, SPACE] = [97, 32];

/**
 * Says whether a pattern matches anywhere in a text. It follows every way through the pattern at once, so a character
 * costs one pass over the pattern at most, and remembers where each led, so most cost one look into a table.
 */
export class Automaton {
  readonly #program: Program;
  /** Whether a match can start after the first character. */
  readonly #floats: boolean;
  #states: State[] = [];
  #table: Int32Array = new Int32Array(0);
  #cells = 0;
  readonly #rows = new Map<string, number>();
  readonly #beyondAscii = new Map<number, number>();

  constructor(program: Program) {
    this.#program = program;
    const kinds = [NEWLINE, LETTER, SPACE];
    this.#floats = kinds.some((before) =>
      [EDGE, ...kinds].some((after) => this.#advance({ waiting: [], before }, after, true)?.length !== 0),
    );
    this.#forget();
  }

  test(text: string): boolean {
    let table = this.#table;
    let row = 0;
    for (let index = 0; index < text.length; index++) {
      let code = text.charCodeAt(index);
      let next: number | undefined;
      if (code < ASCII) next = table[row + code];
      else {
        code = text.codePointAt(index) ?? code;
        if (code > 0xffff) index++;
        next = this.#beyondAscii.get(wideKey(row, code));
      }
      if (!next) {
        next = this.#learn(row, code);
        table = this.#table;
      }
      if (next < 0) return next === MATCH;
      row = next;
    }
    return (table[row + ASCII] || this.#learn(row, EDGE)) === MATCH;
  }

  #learn(from: number, code: number): number {
    const state = this.#states[from / ROW] ?? { waiting: [], before: EDGE };
    const isFull = this.#cells > MOST_CELLS;
    if (isFull) this.#forget();
    const waiting = this.#advance(state, code, false);
    let next = waiting ? NO_MATCH : MATCH;
    if (waiting && code !== EDGE && (waiting.length > 0 || this.#floats)) {
      next = this.#rowOf({ waiting, before: code === NEWLINE ? NEWLINE : isWord(code) ? LETTER : SPACE });
    }
    if (isFull) return next;
    if (code < ASCII) this.#table[from + (code === EDGE ? ASCII : code)] = next;
    else {
      this.#beyondAscii.set(wideKey(from, code), next);
      this.#cells += 8;
    }
    return next;
  }

  /** The steps that wait after this character, or nothing if a match ends before it. */
  #advance({ waiting, before }: State, code: number, takesAny: boolean): number[] | undefined {
    const { steps, start } = this.#program;
    const reached = new Set(waiting).add(start);
    const after = new Set<number>();
    for (const place of reached) {
      const step = steps[place];
      if (!step) return undefined;
      if (step.kind === "fork") reached.add(step.next).add(step.otherwise);
      else if (step.kind === "anchor") {
        if (step.holds(before, code)) reached.add(step.next);
      } else if (code !== EDGE && (takesAny || step.takes(code))) after.add(step.next);
    }
    return [...after].sort((a, b) => a - b);
  }

  #rowOf(state: State): number {
    const key = `${state.before} ${state.waiting.join()}`;
    let row = this.#rows.get(key);
    if (row !== undefined) return row;
    row = (this.#states.push(state) - 1) * ROW;
    this.#rows.set(key, row);
    this.#cells += ROW + 4 * state.waiting.length;
    if (row + ROW > this.#table.length) {
      const larger = new Int32Array(2 * (row + ROW)).fill(UNKNOWN);
      larger.set(this.#table);
      this.#table = larger;
    }
    return row;
  }

  #forget(): void {
    this.#states = [];
    this.#table = new Int32Array(0);
    this.#cells = 0;
    this.#rows.clear();
    this.#beyondAscii.clear();
    this.#rowOf({ waiting: [], before: EDGE });
  }
}

function wideKey(row: number, code: number): number {
  return (row / ROW) * 0x110000 + code;
}
