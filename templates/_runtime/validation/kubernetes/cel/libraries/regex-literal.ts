// For a pattern that stands in the rule, and that the generator has found valid.
import { program, type Program } from "../../../patterns/program.js";
import { search } from "../../../patterns/search.js";
import { automatonFor } from "../../../patterns/pattern.js";
import type { List, Value } from "../value.js";
import { atMost, operands } from "./regex-calls.js";

const programs = new Map<string, Program>();

export function matches(text: Value, source: Value): boolean {
  const [subject, pattern] = operands(text, source);
  return automatonFor(pattern).test(subject);
}

export function find(text: Value, source: Value): Value {
  return findAll(text, source, 1n)[0] ?? "";
}

export function findAll(text: Value, source: Value, limit: Value = -1n): List {
  const [subject, pattern] = operands(text, source);
  let compiled = programs.get(pattern);
  if (!compiled) programs.set(pattern, (compiled = program(pattern)));
  return atMost(limit, search(compiled, subject));
}
