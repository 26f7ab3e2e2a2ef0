import type { RE2JS } from "re2js";
import { compile } from "../../pattern.js";
import { charge } from "../cost.js";
import { asInt, asString, fail, type List, type Value } from "../value.js";

function regexFor(text: Value, source: Value): RE2JS {
  const pattern = asString(source);
  charge(((asString(text).length + 1) / 10) * (pattern.length / 4));
  try {
    return compile(pattern);
  } catch (error) {
    return fail(error instanceof Error ? error.message : "error parsing regexp");
  }
}

export function matches(text: Value, source: Value): boolean {
  return regexFor(text, source).test(asString(text));
}

export function find(text: Value, source: Value): Value {
  return findAll(text, source, 1n)[0] ?? "";
}

export function findAll(text: Value, source: Value, limit: Value = -1n): List {
  const matcher = regexFor(text, source).matcher(asString(text));
  const most = asInt(limit) < 0 ? Infinity : Number(limit);
  const found: string[] = [];
  for (let end = -1; found.length < most && matcher.find(); end = matcher.end()) {
    // Go skips an empty match right after another match.
    if (matcher.end() > end) found.push(matcher.group() ?? "");
  }
  return found;
}
