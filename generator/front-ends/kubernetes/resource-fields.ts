import { apiVersionOf, OBJECT_META, type Resource } from "../../graph/decl.js";
import type { Field, ObjectType, Type } from "../../graph/type.js";
import { sortBy } from "../../support/collections.js";
import type { Origin } from "../../support/diagnostics.js";

type Change = (declared: Field | undefined) => Pick<Field, "type" | "required">;

/** A schema may leave these fields out or half-describe them. The server handles them all the same. */
function withFields(type: ObjectType, origin: Origin, changes: Readonly<Record<string, Change>>): ObjectType {
  const changed = Object.entries(changes).map(([name, change]): Field => {
    const declared = type.fields.find((field) => field.name === name);
    return { name, docs: {}, origin, ...declared, ...change(declared) };
  });
  const others = type.fields.filter(({ name }) => !Object.hasOwn(changes, name));
  return { ...type, fields: sortBy([...others, ...changed], ({ name }) => name) };
}

const metadata: Change = (declared) => {
  const required = declared?.required ?? false;
  if (declared?.type.kind === "ref") return { type: declared.type, required };
  const own = declared?.type;
  const saysMore = own && (own.constraints || (own.kind === "object" && own.fields.length > 0));
  const constraints = saysMore ? { declaredMetadata: own } : undefined;
  return { type: { kind: "ref", to: OBJECT_META, default: own?.default, constraints }, required };
};

/** Makes `apiVersion` and `kind` the literals of this kind. */
export function withTypeMeta(type: ObjectType, resource: Resource, origin: Origin): ObjectType {
  const literal =
    (value: string): Change =>
    () => ({ type: { kind: "literal", value }, required: true });
  return withFields(type, origin, { apiVersion: literal(apiVersionOf(resource)), kind: literal(resource.kind) });
}

/** Makes `metadata` a full ObjectMeta. */
export function withObjectMeta(type: ObjectType, origin: Origin): ObjectType {
  return withFields(type, origin, { metadata });
}

export function withEmbeddedResourceFields(type: ObjectType, origin: Origin): ObjectType {
  const string: Type = { kind: "string" };
  const text: Change = (declared) => ({ type: declared?.type ?? string, required: true });
  return withFields(type, origin, { apiVersion: text, kind: text, metadata });
}
