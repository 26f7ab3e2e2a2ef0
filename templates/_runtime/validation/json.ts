export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json;
}

export type JsonType = "array" | "boolean" | "integer" | "null" | "number" | "object" | "string";

export function isList(value: Json | undefined): value is readonly Json[] {
  return Array.isArray(value);
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether the server reads the number as an int64. It reads any other as a float. */
export function isInt64(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) < 2 ** 63;
}

export function typeOf(value: Json): JsonType {
  if (typeof value === "string") return "string";
  if (typeof value === "number") return isInt64(value) ? "integer" : "number";
  if (typeof value === "boolean") return "boolean";
  return value === null ? "null" : isList(value) ? "array" : "object";
}

/** An object's own member, never one that it inherits, such as `constructor`. */
export function member(value: Json | undefined, key: string): Json | undefined {
  if (!isObject(value)) return undefined;
  const found = value[key];
  return found !== undefined && Object.hasOwn(value, key) ? found : undefined;
}

/** In a `for…in` loop, engines answer this form without a look-up, which makes such a loop faster than `Object.keys`. */
export function isOwn(object: object, key: string): boolean {
  return Object.prototype.hasOwnProperty.call(object, key);
}

/** Adding a key to the copy that a spread makes is several times slower. */
export function copyOf<T>(object: Readonly<Record<string, T>>): Record<string, T> {
  return isOwn(object, "__proto__") ? { ...object } : Object.assign({}, object);
}

/** JSON text with ordered keys, so that equal values give equal text. */
export function canonical(value: Json): string {
  if (isList(value)) return `[${value.map(canonical).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key] ?? null)}`).join(",")}}`;
}

export function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return typeof value === "object" && value !== null && typeof (value as { toJSON?: unknown }).toJSON === "function";
}

/** Such as `Object`, `Map` or `File`. */
export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** Whether it can stand for a list, which a Map cannot. */
export function isIterable(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value && !(value instanceof Map);
}
