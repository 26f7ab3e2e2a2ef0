import type { TypeName } from "./schema.js";

/** A set of kinds of value, with a bit for each: JSON's, and the two more that a request can carry. */
export type Kinds = number;

export const NULL = 1;
export const BOOLEAN = 2;
export const INTEGER = 4;
export const FRACTION = 8;
export const BIGINT = 16;
export const STRING = 32;
export const ARRAY = 64;
export const OBJECT = 128;
export const FILE = 256;
export const NUMBER = 12;
export const NUMERIC = 28;
export const EVERY_KIND = 511;

export const KINDS_OF_TYPE: Readonly<Record<TypeName, Kinds>> = {
  object: OBJECT,
  array: ARRAY,
  string: STRING,
  number: NUMBER,
  integer: INTEGER,
  bigint: BIGINT,
  boolean: BOOLEAN,
  Blob: FILE,
  null: NULL,
};

/** No kind for what JSON has no place for, such as `NaN` or a function. A file is an object until it has been read. */
export function kindOf(value: unknown): Kinds {
  if (typeof value === "string") return STRING;
  if (typeof value === "object") return value === null ? NULL : Array.isArray(value) ? ARRAY : OBJECT;
  if (typeof value === "number") return Number.isInteger(value) ? INTEGER : Number.isFinite(value) ? FRACTION : 0;
  return typeof value === "boolean" ? BOOLEAN : typeof value === "bigint" ? BIGINT : 0;
}

/** Such as `string or null`. */
export function nameKinds(kinds: Kinds): string {
  const shown = kinds & FRACTION ? kinds & ~INTEGER : kinds;
  const types = Object.entries(KINDS_OF_TYPE).filter(([type, of]) => shown & (type === "number" ? FRACTION : of));
  return types.map(([type]) => type).join(" or ");
}
