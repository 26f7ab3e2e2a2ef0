/** A value in a document, with the keys and indexes that lead to it. */
export interface Unwrapped {
  readonly value: unknown;
  readonly path: readonly (string | number)[];
}

export function isMap(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isWholeManifest(value: unknown): boolean {
  return isMap(value) && ["apiVersion", "kind"].every((key) => typeof value[key] === "string") && "metadata" in value;
}

/** The objects that kubectl applies for a document: the items of a List, at any depth, or else the document itself. */
export function unwrapLists(value: unknown, path: Unwrapped["path"] = []): Unwrapped[] {
  if (!isMap(value)) return [{ value, path }];
  const { apiVersion, kind } = value;
  // A custom kind may be called `AccessList` and have no items.
  if (typeof kind !== "string" || !kind.endsWith("List")) return [{ value, path }];
  // A List with a misspelt `items` must not pass for an empty one.
  const isEmpty = kind === "List" && Object.keys(value).every((key) => /^(apiVersion|kind|metadata)$/.test(key));
  const { items = isEmpty ? null : undefined } = value;
  if (!Array.isArray(items)) return items === null ? [] : [{ value, path }];
  return items.flatMap((item: unknown, index) => {
    // The server leaves both out of the items of a `PodList`.
    const inherits = kind !== "List" && isMap(item) && !item["apiVersion"] && !item["kind"];
    const whole = inherits ? { ...item, apiVersion, kind: kind.slice(0, -"List".length) } : item;
    return unwrapLists(whole, [...path, "items", index]);
  });
}
