import { plainCopy } from "../model-data.js";
import { KINDS } from "./kinds.js";
import type { Resource, Sent } from "./lookup.js";
import type { StoredForm } from "./replies.js";

/** The defaults of a value, and of what it holds. Those of a list are the ones of its items. */
interface Defaults {
  readonly default?: unknown;
  readonly fields?: Readonly<Record<string, Defaults>>;
  readonly values?: Defaults;
}

interface Filling extends Defaults {
  readonly namespaced?: boolean;
  readonly custom?: boolean;
}

let made = 0;

/**
 * A copy of the object as a server would return it, for a unit test: with a name, `uid`, `resourceVersion` and the
 * defaults of its CRD. Whatever the object already has is kept, including its status.
 */
export function asStored<T extends Resource, Version extends string = string, Named extends string = string>(
  object: Sent<T, Version, Named>,
): StoredForm<T> {
  const copy = plainCopy<Resource & { metadata?: { generateName?: string } }>(object);
  const { apiVersion, kind = "object", metadata } = copy;
  const filling: Filling = KINDS[`${apiVersion}/${kind}`] ?? {};
  const serial = String(++made);
  const identity = {
    name: `${metadata?.generateName ?? `${kind.toLowerCase()}-`}${serial}`,
    ...(filling.namespaced && { namespace: "default" }),
    ...(filling.custom && { generation: 1 }),
    uid: `00000000-0000-4000-8000-${serial.padStart(12, "0")}`,
    resourceVersion: serial,
    creationTimestamp: new Date().toISOString().replace(/\.\d+/, ""),
  };
  return withDefaults({ ...copy, metadata: { ...identity, ...metadata } }, filling) as StoredForm<T>;
}

function withDefaults(value: unknown, defaults: Defaults): unknown {
  if (Array.isArray(value)) return value.map((item) => withDefaults(item, defaults));
  if (typeof value !== "object" || value === null) return value;
  const fields = new Map(Object.entries(defaults.fields ?? {}));
  const members = new Map<string, unknown>(Object.entries(value));
  for (const [name, field] of fields) if (!members.has(name) && "default" in field) members.set(name, field.default);
  // Every level is copied, so that no two objects share a default.
  return Object.fromEntries(
    [...members].map(([name, member]) => [name, withDefaults(member, fields.get(name) ?? defaults.values ?? {})]),
  );
}
