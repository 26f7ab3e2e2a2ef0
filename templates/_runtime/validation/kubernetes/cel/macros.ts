import { toKey } from "./access.js";
import { charge } from "./cost.js";
import { anyGives } from "./logic.js";
import { asBool, asList, fail, intOf, isMap, type CelMap, type List, type MapKey, type Value } from "./value.js";

/** A macro's expression. Given one variable it sees each item or key; given two, each index or key with its value. */
type Body = (first: Value, second: Value) => Value;

/** The last expression gives the value. One before it is a filter. */
type Transform = [Body] | [Body, Body];

/** The items of a list, or the keys of a map. */
function elementsOf(range: Value): List {
  return isMap(range) ? [...range.keys()] : asList(range);
}

type Step = (element: Value, index: number) => Value;

/** The body as a function of an element and its index. */
function stepOf(body: Body, range: Value): Step {
  if (body.length < 2) return (element) => (charge(1), body(element, null));
  if (!isMap(range)) return (element, index) => (charge(1), body(intOf(index), element));
  return (key) => (charge(1), body(key, range.get(toKey(key) ?? fail()) ?? null));
}

/** Visits each element that passes the filter, with the result and the element's index or key. */
function transform(range: Value, [first, second]: Transform, visit: (result: Value, key: Value) => void): void {
  const [test, step] = [second && stepOf(first, range), stepOf(second ?? first, range)];
  for (const [index, element] of elementsOf(range).entries()) {
    if (!test || asBool(test(element, index))) visit(step(element, index), isMap(range) ? element : intOf(index));
  }
}

export function all(range: Value, test: Body): boolean {
  return !anyGives(false, elementsOf(range), stepOf(test, range));
}

export function exists(range: Value, test: Body): boolean {
  return anyGives(true, elementsOf(range), stepOf(test, range));
}

export function filter(range: Value, test: Body): List {
  const step = stepOf(test, range);
  return elementsOf(range).filter((element, index) => asBool(step(element, index)));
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
