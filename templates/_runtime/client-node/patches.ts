import type { Resource } from "./lookup.js";
import type { Preconditions } from "./options.js";

/** Any part of an object. `null` removes a field, and `$patch` is a strategic patch's directive. */
export type Patch<T> = T extends string
  ? T
  : T extends readonly (infer Item)[]
    ? readonly Patch<Item>[]
    : T extends object
      ? { readonly [Key in keyof T]?: Patch<T[Key]> | null } & { readonly $patch?: "delete" | "merge" | "replace" }
      : T;

export interface StatusPatch<T> {
  readonly status: "status" extends keyof T ? Patch<T["status" & keyof T]> | null : unknown;
  readonly metadata?: Preconditions;
}

type Pointer = "" | `/${string}`;

/** The steps of a JSON patch (RFC 6902). Either all take effect or none does. */
export type JsonPatch = readonly (
  | { readonly op: "add" | "replace" | "test"; readonly path: Pointer; readonly value: unknown }
  | { readonly op: "remove"; readonly path: Pointer }
  | { readonly op: "copy" | "move"; readonly from: Pointer; readonly path: Pointer }
)[];

export function isJsonPatch(patch: object): patch is JsonPatch {
  return Array.isArray(patch);
}

/** What says which object is meant, and changes nothing. */
const IDENTITY = ["name", "namespace", "uid", "resourceVersion"];

/** The top-level fields that a patch would change. */
export function changedFields(patch: object): string[] {
  if (isJsonPatch(patch)) return patch.flatMap(({ op, path }) => (op === "test" ? [] : (path.split("/")[1] ?? [])));
  return Object.entries(patch).flatMap(([key, value]) => {
    const onlyNames = key === "metadata" && Object.keys(value ?? {}).every((member) => IDENTITY.includes(member));
    return key === "apiVersion" || key === "kind" || onlyNames ? [] : key;
  });
}

/** Why a JSON patch would not do what it says. */
export function mistakeIn(patch: JsonPatch, isOfStatus: boolean): string | undefined {
  for (const step of patch) {
    const { op, path } = step;
    const [, field, member = ""] = path.split("/");
    if ((op === "add" || op === "replace" || op === "test") && step.value === undefined)
      return `The step that would ${op} ${path} has no value.`;
    if (isOfStatus && op !== "test" && field === "metadata" && !IDENTITY.includes(member))
      return `A patch of status is no place for ${path}. Use patch for it.`;
  }
  return undefined;
}

/** What a write of status says of the rest of the object, where the server did not take it. */
export function ignoredBesideStatus(stored: unknown, sent: Resource): string[] {
  const { status: _status, metadata, ...rest }: Record<string, unknown> = { ...sent };
  const { labels, annotations, finalizers, ownerReferences }: Record<string, unknown> = Object(metadata);
  return [
    ...Object.entries(rest).filter(([key, value]) => !holds(stored, { [key]: value })),
    ...Object.entries({ labels, annotations, finalizers, ownerReferences }).filter(
      ([key, value]) => value !== undefined && !holds(stored, { metadata: { [key]: value } }),
    ),
  ].map(([key]) => key);
}

/** Whether `stored` has all that `sent` says. Go leaves out zero values, so a missing one counts as there. */
export function holds(stored: unknown, sent: unknown): boolean {
  if (typeof sent !== "object" || sent === null) return stored === sent || (!stored && !sent);
  return Object.entries(sent).every(([key, value]) => holds(Reflect.get(Object(stored), key), value));
}
