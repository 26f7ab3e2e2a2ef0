import { invalid, show } from "./causes.js";
import type { Cause } from "./error.js";
import { canonical, isObject, member, type Json } from "./json.js";

/** Checks `x-kubernetes-list-type`. A value that repeats is reported once, at its second place. */
export function checkUnique(
  list: readonly Json[],
  keys: true | readonly string[],
  fieldAt: (index: number) => string,
  causes: Cause[],
): void {
  const stray = keys === true ? -1 : list.findIndex((item) => item !== null && !isObject(item));
  if (stray >= 0) {
    causes.push(invalid(fieldAt(stray), list[stray] ?? null, "must be an object for an array of list-type map"));
    return;
  }
  if (list.length < 2) return;
  const counts = new Map<string, number>();
  for (const [index, item] of list.entries()) {
    const identity = keys === true ? item : pick(item, keys);
    const text = canonical(identity);
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    if (count !== 2) continue;
    causes.push({
      field: fieldAt(index),
      reason: "FieldValueDuplicate",
      message: `Duplicate value: ${show(identity)}`,
    });
  }
}

function pick(item: Json, keys: readonly string[]): Json {
  return Object.fromEntries(
    keys.flatMap((key) => {
      const value = member(item, key);
      return value === undefined ? [] : [[key, value]];
    }),
  );
}
