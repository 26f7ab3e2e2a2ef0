import { toKey } from "./access.js";
import { charge } from "./cost.js";
import { anyGives } from "./logic.js";
import { asBool, asList, fail, isMap, type CelMap, type List, type MapKey, type Value } from "./value.js";

/** A macro's expression. Given one variable it sees each item or key; given two, each index or key with its value. */
type Body = (first: Value, second: Value) => Value;
type Binding = readonly [Value, Value];

/** Lazy, so that a macro which ends early has done no more work than it was charged for. */
function* bindings(range: Value, body: Body): Iterable<Binding> {
  if (isMap(range)) yield* range;
  else for (const [index, item] of asList(range).entries()) yield [body.length === 2 ? BigInt(index) : item, item];
}

function apply(body: Body, [first, second]: Binding): Value {
  charge(1);
  return body(first, second);
}

function select(range: Value, test: Body): Binding[] {
  return [...bindings(range, test)].filter((binding) => asBool(apply(test, binding)));
}

/** The last expression gives the value. One before it is a filter. */
type Transform = [Body] | [Body, Body];

function transform(range: Value, [first, second]: Transform): [key: Value, result: Value][] {
  const chosen = second ? select(range, first) : [...bindings(range, first)];
  return chosen.map((binding) => [binding[0], apply(second ?? first, binding)]);
}

export function all(range: Value, test: Body): boolean {
  return !anyGives(false, bindings(range, test), (binding) => apply(test, binding));
}

export function exists(range: Value, test: Body): boolean {
  return anyGives(true, bindings(range, test), (binding) => apply(test, binding));
}

export function existsOne(range: Value, test: Body): boolean {
  return select(range, test).length === 1;
}

export function filter(range: Value, test: Body): List {
  return select(range, test).map(([item]) => item);
}

export function transformList(range: Value, ...bodies: Transform): List {
  return transform(range, bodies).map(([, result]) => result);
}

export function transformMap(range: Value, ...bodies: Transform): CelMap {
  return new Map(transform(range, bodies).map(([key, result]) => [toKey(key) ?? fail(), result]));
}

export function transformMapEntry(range: Value, ...bodies: Transform): CelMap {
  const map = new Map<MapKey, Value>();
  for (const [, entries] of transform(range, bodies)) {
    for (const [key, value] of isMap(entries) ? entries : fail()) {
      if (map.has(key)) fail(`insert failed: key ${key} already exists`);
      map.set(key, value);
    }
  }
  return map;
}
