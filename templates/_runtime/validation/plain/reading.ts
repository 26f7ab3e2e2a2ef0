import { hasToJson, isIterable, tagOf } from "../json.js";
import { FILE, kindOf, OBJECT, type Kinds } from "./kinds.js";
import type { Entries } from "./walk.js";
import { Unsendable } from "./wording.js";

/** More than any request holds. An iterable may have no end. */
const MAX_ITEMS = 2_000_000;

/** Whether an object is as `JSON.parse` makes them. Some that are fail this quick test, and are then read slowly. */
export function isPlain(object: Entries): boolean {
  return object.constructor === Object && object["toJSON"] === undefined;
}

/** What would be sent for a value, one level deep. It is `Unsendable` if it has no JSON. */
export function toJson(given: unknown, iterables: boolean): unknown {
  const value = hasToJson(given) ? given.toJSON() : given;
  if (value === null || value === undefined) return null;
  if (kindOf(value) === 0) return new Unsendable(`it is ${typeof value === "number" ? value : `a ${typeof value}`}`);
  if (typeof value !== "object" || Array.isArray(value) || isFile(value)) return value;
  if (iterables && isIterable(value)) {
    const items: unknown[] = [];
    for (const item of value) if (items.push(item) > MAX_ITEMS) throw new Error(`it has over ${MAX_ITEMS} items`);
    return items;
  }
  // A Map, a Set or a promise would be sent as `{}`, which is never what was meant.
  if (tagOf(value) !== "Object") return new Unsendable(`it is a ${tagOf(value)}`);
  return Symbol.iterator in value ? new Unsendable("it is an iterable") : value;
}

/** The kind of a value that has been read. */
export function kindOfRead(value: unknown): Kinds {
  const kind = kindOf(value);
  return kind === OBJECT && isFile(value) ? FILE : kind;
}

/** By its tag, since a frame or a polyfill has a `Blob` class of its own. */
function isFile(value: unknown): boolean {
  return tagOf(value) === "Blob" || tagOf(value) === "File";
}
