import { kindOf } from "./kinds.js";
import type { Entries } from "./walk.js";

/** More than any request holds. An iterable may have no end. */
const MAX_ITEMS = 2_000_000;

/** Whether an object is as `JSON.parse` makes them. Some that are fail this quick test, and are then read slowly. */
export function isPlain(object: Entries): boolean {
  return object.constructor === Object && object["toJSON"] === undefined;
}

/** What would be sent for a value, one level deep. Throws if it has no JSON. */
export function toJson(given: unknown, iterables: boolean): unknown {
  const value = hasToJson(given) ? given.toJSON() : given;
  if (value === null || value === undefined) return null;
  if (kindOf(value) === 0) throw new Error(`it is ${typeof value === "number" ? value : `a ${typeof value}`}`);
  if (typeof value !== "object" || Array.isArray(value)) return value;
  if (iterables && isIterable(value) && !(value instanceof Map)) {
    const items: unknown[] = [];
    for (const item of value) if (items.push(item) > MAX_ITEMS) throw new Error(`it has over ${MAX_ITEMS} items`);
    return items;
  }
  // A Map, a Set or a promise would be sent as `{}`, which is never what was meant.
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (tag !== "Object" || isIterable(value)) throw new Error(`it is ${tag === "Object" ? "an iterable" : `a ${tag}`}`);
  return value;
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return typeof value === "object" && value !== null && "toJSON" in value && typeof value.toJSON === "function";
}

function isIterable(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value;
}
