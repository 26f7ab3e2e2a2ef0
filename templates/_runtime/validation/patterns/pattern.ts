import { Automaton } from "./automaton.js";
import { program } from "./program.js";
import type { TextTest } from "../text.js";

/** Schemas repeat the same few patterns. */
const automata = new Map<string, Automaton>();

/** Compiles a valid pattern in Go's RE2 syntax. RegExp reads that differently, and can take exponential time. */
export function automatonFor(source: string): Automaton {
  let automaton = automata.get(source);
  if (!automaton) automata.set(source, (automaton = new Automaton(program(source))));
  return automaton;
}

export function pattern(source: string): TextTest {
  let automaton: Automaton | undefined;
  return [source, (text) => (automaton ??= automatonFor(source)).test(text)];
}
