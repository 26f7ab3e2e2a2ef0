/** A copy in which every iterable is an array, since `JSON.stringify` writes a `Set` or a generator as `{}`. */
export function withArrays(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("toJSON" in value && typeof value.toJSON === "function") return value;
  if (isIterable(value)) return Array.from(value, withArrays);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, withArrays(member)]));
}

function isIterable(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value;
}
