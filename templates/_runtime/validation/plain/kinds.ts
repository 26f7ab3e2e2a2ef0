import type { JsonType } from "../json.js";

/** A set of JSON's kinds of value, with a bit for each. */
export type Kinds = number;

export const NULL = 1;
export const BOOLEAN = 2;
export const INTEGER = 4;
export const FRACTION = 8;
export const STRING = 16;
export const ARRAY = 32;
export const OBJECT = 64;
export const NUMBER = 12;
export const EVERY_KIND = 127;

export const KINDS_OF_TYPE: Readonly<Record<JsonType, Kinds>> = {
  object: OBJECT,
  array: ARRAY,
  string: STRING,
  number: NUMBER,
  integer: INTEGER,
  boolean: BOOLEAN,
  null: NULL,
};

/** No kind for what JSON has no place for, such as `NaN` or a bigint. */
export function kindOf(value: unknown): Kinds {
  if (typeof value === "string") return STRING;
  if (typeof value === "object") return value === null ? NULL : Array.isArray(value) ? ARRAY : OBJECT;
  if (typeof value === "number") return Number.isInteger(value) ? INTEGER : Number.isFinite(value) ? FRACTION : 0;
  return typeof value === "boolean" ? BOOLEAN : 0;
}

/** Such as `string or null`. */
export function nameKinds(kinds: Kinds): string {
  const shown = kinds & FRACTION ? kinds & ~INTEGER : kinds;
  const types = Object.entries(KINDS_OF_TYPE).filter(([type, of]) => shown & (type === "number" ? FRACTION : of));
  return types.map(([type]) => type).join(" or ");
}
