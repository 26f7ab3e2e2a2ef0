import type { Table } from "./operation.js";

/** Stops a call before anything is sent. `call` adds the operation to the message. */
export function refuse(problem: string): never {
  throw new TypeError(problem);
}

export function isRecord(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isBytes(value);
}

/** Two views stand for all, since the DOM and Node name that union differently. */
export function isBytes(value: unknown): value is Blob | ArrayBuffer | Uint8Array<ArrayBuffer> | DataView<ArrayBuffer> {
  return value instanceof Blob || value instanceof ArrayBuffer || ArrayBuffer.isView(value);
}

export function isPresent(value: unknown): boolean {
  return value !== undefined && value !== null;
}

/** The members that have a value. Neither a URL nor a form can say null. */
export function membersOf(value: unknown): [string, unknown][] {
  return Object.entries(value ?? {}).filter(([, member]) => isPresent(member));
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value.filter(isPresent) : [value];
}

/** A list's items, or an object's keys and values in turn. */
export function itemsOf(value: unknown): unknown[] {
  return isRecord(value) ? membersOf(value).flat() : listOf(value);
}

export function textOf(value: unknown): string {
  return typeof value === "object" ? jsonOf(value) : String(value);
}

/** The JSON of a `plain` value. `JSON.stringify` would throw at a bigint, and write null for Infinity and {} for a file. */
export function jsonOf(value: unknown, key = ""): string {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${value.map((item) => jsonOf(item, key))}]`;
  if (isRecord(value)) {
    const members = Object.entries(value).filter(([, member]) => member !== undefined && typeof member !== "function");
    return `{${members.map(([name, member]) => `${jsonOf(name)}:${jsonOf(member, name)}`)}}`;
  }
  if (isBytes(value) || value === Infinity || value === -Infinity) refuse(`JSON cannot hold the ${value} in "${key}"`);
  return JSON.stringify(value) ?? "null";
}

/** A copy of plain objects and arrays, made of models, dates and iterables too. */
export function plain(given: unknown, key = ""): unknown {
  if (Number.isNaN(given)) refuse(`"${key}" is NaN`);
  const value: unknown = isRecord(given) && typeof given["toJSON"] === "function" ? given["toJSON"]() : given;
  if (typeof value !== "object" || value === null || isBytes(value)) return value;
  const isMap = value instanceof Map;
  if (!isMap && isIterable(value)) return Array.from(value, (item) => plain(item, key));
  const entries: [string, unknown][] = isMap ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([name, member]) => [name, plain(member, name)]));
}

export function isIterable(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value;
}

export function headerRecord(headers: RequestInit["headers"] | undefined): Table<string> {
  const record: Record<string, string> = {};
  try {
    new Headers(headers).forEach((value, name) => (record[name] = value));
  } catch {
    // The error of `Headers` repeats the value, which may be a token.
    refuse("a header has an invalid name or value");
  }
  return record;
}
