import { invalid, show } from "../causes.js";
import type { Findings } from "./findings.js";
import { canonical, isObject, member, type Json } from "../json.js";

/** Checks `x-kubernetes-list-type`. A value that repeats is reported once, at its second place. */
export function checkUnique(findings: Findings, list: readonly Json[], keys: true | readonly string[]): void {
  const stray = keys === true ? -1 : list.findIndex((item) => item !== null && !isObject(item));
  if (stray >= 0) {
    const demand = "must be an object for an array of list-type map";
    return findings.addRepeat(invalid(findings.bracketedPlace(stray), list[stray] ?? null, demand));
  }
  if (list.length < 2) return;
  const counts = new Map<string, number>();
  for (const [index, item] of list.entries()) {
    const text = keys === true ? canonical(item) : keyText(item, keys);
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    if (count !== 2) continue;
    const message = `Duplicate value: ${show(keys === true ? item : pick(item, keys))}`;
    findings.addRepeat({
      ...findings.bracketedPlace(index),
      reason: "FieldValueDuplicate",
      message,
      keyword: "uniqueItems",
    });
  }
}

/** Text that is equal for the items of a map list that have the same keys. An absent key counts as a value. */
export function keyText(item: Json, keys: readonly string[]): string {
  let text = "";
  for (const key of keys) {
    const value = member(item, key);
    text += typeof value === "string" ? `${value.length}:${value}` : `,${value === undefined ? "" : canonical(value)},`;
  }
  return text;
}

function pick(item: Json, keys: readonly string[]): Json {
  return Object.fromEntries(
    keys.flatMap((key) => {
      const value = member(item, key);
      return value === undefined ? [] : [[key, value]];
    }),
  );
}
