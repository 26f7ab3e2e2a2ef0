// For a pattern that a rule builds as it runs. That may be invalid, or too large, and re2js knows Go's reasons.
import { RE2JS } from "re2js";
import { fail, type List, type Value } from "../value.js";
import { atMost, operands } from "./regex-calls.js";

/** Rules may take patterns from the objects that they check, so there is no end to them. */
const MAX_COMPILED = 1000;
const compiled = new Map<string, RE2JS>();

function compile(source: string): RE2JS {
  let regex = compiled.get(source);
  if (regex) return regex;
  if (compiled.size >= MAX_COMPILED) compiled.clear();
  try {
    compiled.set(source, (regex = RE2JS.compile(source)));
    return regex;
  } catch (error) {
    return fail(error instanceof Error ? error.message : "error parsing regexp");
  }
}

export function matches(text: Value, source: Value): boolean {
  const [subject, pattern] = operands(text, source);
  return compile(pattern).test(subject);
}

export function find(text: Value, source: Value): Value {
  return findAll(text, source, 1n)[0] ?? "";
}

export function findAll(text: Value, source: Value, limit: Value = -1n): List {
  const [subject, pattern] = operands(text, source);
  return atMost(limit, search(compile(pattern), subject));
}

function* search(regex: RE2JS, text: string): Generator<string, void> {
  const matcher = regex.matcher(text);
  for (let end = -1; matcher.find(); end = matcher.end()) {
    // Go skips an empty match right after another match.
    if (matcher.end() > end) yield matcher.group() ?? "";
  }
}
