import { codePointCount } from "../../text.js";
import { charge, chargeCopy } from "./cost.js";
import { Struct } from "./data.js";
import { equals } from "./equality.js";
import {
  asInstance,
  fail,
  intOf,
  isList,
  isMap,
  numeric,
  Optional,
  type CelMap,
  type MapKey,
  type Value,
} from "./value.js";

/** Numbers of different types that are equal find the same entry. */
export function toKey(value: Value): MapKey | undefined {
  if (typeof value === "string" || typeof value === "boolean") return value;
  const number = numeric(value);
  return typeof number === "number" ? (Number.isInteger(number) ? BigInt(number) : undefined) : number;
}

/**
 * A rule escapes the name of an object's field, as in `a__dash__b`, but not a map's key. Only the holder tells which is
 * meant, so where the two differ `field` gives the name without its escapes.
 */
function lookUp(holder: Value, key: Value, field?: string): Value | undefined {
  charge(1);
  if (holder instanceof Struct && typeof key === "string") return holder.get(field ?? key);
  const found = toKey(key);
  if (isMap(holder)) return found === undefined ? undefined : holder.get(found);
  if (isList(holder) && typeof found === "bigint") return holder[Number(found)];
  return typeof key === "string" ? undefined : fail();
}

/** `holder.key` and `holder[key]`. An optional holder gives an optional. */
export function get(holder: Value, key: Value, field?: string): Value {
  // The usual case stands apart, small enough for an engine to inline.
  const value = holder instanceof Struct && typeof key === "string" ? holder.get(field ?? key) : undefined;
  if (value === undefined) return getAny(holder, key, field);
  charge(1);
  return value;
}

function getAny(holder: Value, key: Value, field: string | undefined): Value {
  const value = holder instanceof Optional ? getOptional(holder, key, field) : lookUp(holder, key, field);
  if (value !== undefined) return value;
  return fail(`${isList(holder) ? "index out of bounds" : "no such key"}: ${toKey(key) ?? numeric(key)}`);
}

/** `holder.?key` and `holder[?key]`. */
export function getOptional(holder: Value, key: Value, field?: string): Optional {
  const inner = holder instanceof Optional ? holder.value : holder;
  return new Optional(inner === undefined ? undefined : lookUp(inner, key, field));
}

/** `has(holder.key)`. */
export function has(holder: Value, key: string, field?: string): boolean {
  if (holder instanceof Struct) return holder.has(field ?? key);
  if (holder instanceof Optional) return holder.value !== undefined && has(holder.value, key, field);
  return isMap(holder) && holder.has(key);
}

/** `item in holder`. */
export function isIn(item: Value, holder: Value): boolean {
  if (!isList(holder)) return isMap(holder) ? lookUp(holder, item) !== undefined : fail();
  chargeCopy(holder.length * 10);
  for (const candidate of holder) if (equals(item, candidate)) return true;
  return false;
}

export function size(value: Value): bigint {
  if (isList(value) || value instanceof Uint8Array) return intOf(value.length);
  if (typeof value !== "string") return isMap(value) ? BigInt(value.size) : fail();
  chargeCopy(value.length);
  return intOf(codePointCount(value));
}

/** `?item` in a list or a map literal: the optional's value, or nothing. */
export function present(optional: Value): Value[] {
  const { value } = asInstance(optional, Optional);
  return value === undefined ? [] : [value];
}

/** A map literal. An entry without a value is left out. */
export function mapOf(...entries: readonly (readonly Value[])[]): CelMap {
  const map = new Map<MapKey, Value>();
  for (const [key = null, value] of entries) if (value !== undefined) map.set(toKey(key) ?? fail(), value);
  return map;
}
