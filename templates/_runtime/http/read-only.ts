import { own, type Table, type Writer } from "./operation.js";
import { isRecord, plain } from "./values.js";

/** Where a value holds fields that are `readOnly`. A number is a place in the same table, since types can be recursive. */
export interface ReadOnlyFields {
  readonly omit?: readonly string[];
  /** `null` is a declared field with nothing to omit, to which `others` does not apply. */
  readonly fields?: Table<number | null>;
  readonly others?: number;
}

/** Writes a body without its `readOnly` fields, so that a reply can be changed and sent back. */
export function omitting(table: readonly ReadOnlyFields[], start: number, write: Writer): Writer {
  const without = (value: unknown, at: number | null | undefined): unknown => {
    const entry = table[at ?? -1];
    if (entry && Array.isArray(value)) return value.map((item) => without(item, at));
    if (!entry || !isRecord(value)) return value;
    const kept = Object.entries(value).filter(([key]) => !entry.omit?.includes(key));
    return Object.fromEntries(
      kept.map(([key, member]) => {
        const inner = own(entry.fields, key);
        return [key, without(member, inner === undefined ? entry.others : inner)];
      }),
    );
  };
  return (value, mediaType) => {
    const isWritten = value instanceof FormData || value instanceof URLSearchParams;
    return write(isWritten ? value : without(plain(value), start), mediaType);
  };
}
