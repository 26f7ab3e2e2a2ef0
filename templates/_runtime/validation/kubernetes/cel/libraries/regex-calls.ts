import { charge } from "../cost.js";
import { asInt, asString, type List, type Value } from "../value.js";

/** The text and the pattern of a call, once it is paid for. */
export function operands(text: Value, source: Value): [text: string, source: string] {
  const [subject, pattern] = [asString(text), asString(source)];
  charge(((subject.length + 1) / 10) * (pattern.length / 4));
  return [subject, pattern];
}

/** A negative limit is none. */
export function atMost(limit: Value, matches: Iterable<string>): List {
  const most = asInt(limit) < 0 ? Infinity : Number(limit);
  const found: string[] = [];
  if (most > 0) for (const match of matches) if (found.push(match) >= most) break;
  return found;
}
