import { own, type ReadOnlyFields } from "./operation.js";

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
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

export function textOf(value: unknown): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** A copy of plain objects and arrays, made of models, dates and iterables too, without the fields that are `readOnly`. */
export function plain(given: unknown, table: readonly ReadOnlyFields[] = [], at?: number | null): unknown {
  if (isBytes(given)) return given;
  const value: unknown = isRecord(given) && typeof given["toJSON"] === "function" ? given["toJSON"]() : given;
  if (isIterable(value) && !(value instanceof Map)) return Array.from(value, (item) => plain(item, table, at));
  if (!isRecord(value)) return value;
  const { omit = [], fields, others } = table[at ?? -1] ?? {};
  const entries: [string, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(
    entries
      .filter(([key]) => !omit.includes(key))
      .map(([key, member]) => {
        const inner = own(fields, key);
        return [key, plain(member, table, inner === undefined ? others : inner)];
      }),
  );
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}
