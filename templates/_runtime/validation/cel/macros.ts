import { toKey } from "./access.js";
import { charge } from "./cost.js";
import { anyGives } from "./logic.js";
import { asBool, asList, fail, isMap, type CelMap, type List, type MapKey, type Value } from "./value.js";

/** A macro's expression. Given one variable it sees each item or key; given two, each index or key with its value. */
type Body = (first: Value, second: Value) => Value;

/** The last expression gives the value. One before it is a filter. */
type Transform = [Body] | [Body, Body];

/** The items of a list, or the keys of a map. */
function elementsOf(range: Value): Iterable<Value> {
  return isMap(range) ? range.keys() : asList(range);
}

function apply(body: Body, range: Value, element: Value, index: number): Value {
  charge(1);
  if (body.length < 2) return body(element, null);
  return isMap(range) ? body(element, range.get(toKey(element) ?? fail()) ?? null) : body(BigInt(index), element);
}

/** Visits each element that passes the filter, with the result and the element's index or key. */
function transform(range: Value, [first, second]: Transform, visit: (result: Value, key: Value) => void): void {
  for (const [index, element] of [...elementsOf(range)].entries()) {
    if (second && !asBool(apply(first, range, element, index))) continue;
    visit(apply(second ?? first, range, element, index), isMap(range) ? element : BigInt(index));
  }
}

export function all(range: Value, test: Body): boolean {
  return !anyGives(false, elementsOf(range), (element, index) => apply(test, range, element, index));
}

export function exists(range: Value, test: Body): boolean {
  return anyGives(true, elementsOf(range), (element, index) => apply(test, range, element, index));
}

export function filter(range: Value, test: Body): List {
  return [...elementsOf(range)].filter((element, index) => asBool(apply(test, range, element, index)));
}

export function existsOne(range: Value, test: Body): boolean {
  return filter(range, test).length === 1;
}

export function transformList(range: Value, ...bodies: Transform): List {
  const list: Value[] = [];
  transform(range, bodies, (result) => list.push(result));
  return list;
}

export function transformMap(range: Value, ...bodies: Transform): CelMap {
  const map = new Map<MapKey, Value>();
  transform(range, bodies, (result, key) => map.set(toKey(key) ?? fail(), result));
  return map;
}

export function transformMapEntry(range: Value, ...bodies: Transform): CelMap {
  const map = new Map<MapKey, Value>();
  transform(range, bodies, (entries) => {
    for (const [key, value] of isMap(entries) ? entries : fail()) {
      if (map.has(key)) fail(`insert failed: key ${key} already exists`);
      map.set(key, value);
    }
  });
  return map;
}
