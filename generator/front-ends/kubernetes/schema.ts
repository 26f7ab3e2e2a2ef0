import type { Constraints } from "../../graph/constraints.js";
import type { Docs, Field, ObjectType, Type } from "../../graph/type.js";
import { isList, isObject, type Json } from "../../support/json.js";
import { readDocs } from "../docs.js";
import { readConstraints } from "./constraints.js";
import { warnOfUnknownKeywords, type Schema } from "./keywords.js";
import { withEmbeddedResourceFields } from "./resource-fields.js";

/** Where the readings of one schema differ, by what published it. */
export interface Reading {
  /** The type that a schema's `$ref` stands for. */
  readonly follow: (schema: Schema, ref: string) => Type;
  /** The schema was derived from Go structs: a default may be a mere zero value, and `type` may be left unsaid. */
  readonly fromGo: boolean;
  /** People write such a schema by hand, so an unknown keyword is likely a slip. */
  readonly strict?: boolean;
  /** Which objects keep undeclared keys without saying so: all, or those that declare none. */
  readonly open: "all" | "bare" | "none";
}

const ANY: Type = { kind: "any" };
const PRESERVE = "x-kubernetes-preserve-unknown-fields";

export function readSchemaDocs(schema: Schema): Docs {
  const docs = readDocs(schema.text("description"));
  return schema.flag("deprecated") ? { ...docs, deprecated: "" } : docs;
}

/** The `$ref` that a schema is no more than. OpenAPI 3 wraps one in `allOf` to put a description beside it. */
export function soleRef(schema: Schema): string | undefined {
  const allOf = schema.raw("allOf");
  const wrapped = isList(allOf) && allOf.length === 1 && !schema.raw("properties") ? allOf[0] : undefined;
  const ref = isObject(wrapped) ? wrapped.$ref : undefined;
  return typeof ref === "string" ? ref : schema.text("$ref");
}

/** `inPreserved` is for the items of a list that preserves unknown fields, which it passes on to them. */
export function readType(schema: Schema, reading: Reading, inPreserved = false): Type {
  if (reading.strict) warnOfUnknownKeywords(schema);
  const ref = soleRef(schema);
  const names = typeNames(schema);
  const nullable = schema.flag("nullable") || names.includes("null") || undefined;
  const written = schema.raw("default");
  const defaultValue = reading.fromGo && isZeroValue(written) ? undefined : written;
  if (ref !== undefined) {
    const target = reading.follow(schema, ref);
    return { ...target, nullable: nullable ?? target.nullable, default: defaultValue };
  }

  const constraints = readConstraints(schema, (branch) => readType(branch, reading));
  const preserves = inPreserved || schema.flag(PRESERVE) === true;
  const shapes = names.filter((name) => name !== "null").map((name) => readShape(name, schema, reading, preserves));
  const intOrString =
    schema.flag("x-kubernetes-int-or-string") || (reading.fromGo && constraints?.format === "int-or-string");
  const shape: Type = intOrString
    ? { kind: "intOrString" }
    : shapes.length > 1
      ? { kind: "union", of: shapes }
      : (shapes[0] ?? readUntyped(schema, reading, preserves, constraints));
  // With the spread first, V8 would give every type a layout of its own, and all later stages would slow down.
  const type: Type = { nullable, default: defaultValue, constraints, docs: undefined, ...shape };
  return type.kind === "object" && constraints?.embeddedResource
    ? withEmbeddedResourceFields(type, schema.origin)
    : type;
}

function typeNames(schema: Schema): readonly string[] {
  if (isList(schema.raw("type"))) return schema.texts("type") ?? [];
  const name = schema.text("type");
  return name ? [name] : [];
}

function readShape(name: string, schema: Schema, reading: Reading, preserves: boolean): Type {
  switch (name) {
    case "string":
    case "integer":
    case "number":
    case "boolean":
      return { kind: name };
    case "array":
      return { kind: "array", of: readItems(schema, reading, preserves) };
    case "object":
      return readObject(schema, reading, preserves);
    default:
      schema.fail(
        "type",
        "unknown-type",
        `there is no type ${JSON.stringify(name)}`,
        "Use object, array, string, integer, number or boolean.",
      );
      return ANY;
  }
}

/** Without `type`, the other keywords say what is meant. */
function readUntyped(schema: Schema, reading: Reading, preserves: boolean, constraints?: Constraints): Type {
  const untyped = !reading.fromGo || undefined;
  if (schema.raw("properties") || isObject(schema.raw("additionalProperties"))) {
    const object = { ...readObject(schema, reading, preserves), untyped };
    // Old CRDs left `type` out for short. Beside preserved unknown fields it is left out to admit any value.
    if (!preserves || reading.open === "all" || constraints?.embeddedResource) return object;
    return {
      kind: "union",
      of: [object, { kind: "array", of: ANY }, { kind: "string" }, { kind: "number" }, { kind: "boolean" }],
    };
  }
  if (schema.raw("items")) return { kind: "array", of: readItems(schema, reading, preserves), untyped };
  const branches = constraints?.oneOf ?? constraints?.anyOf;
  const isTyped = (branch: Type): boolean => branch.kind !== "any" && !("untyped" in branch && branch.untyped);
  return branches?.every(isTyped) ? { kind: "union", of: branches } : ANY;
}

function readItems(schema: Schema, reading: Reading, preserves: boolean): Type {
  // A list of schemas gives each position its own, and leaves any further item free.
  const items = isList(schema.raw("items")) ? undefined : schema.object("items");
  return items ? withDocs(readType(items, reading, preserves), items) : ANY;
}

function readObject(schema: Schema, reading: Reading, preserves: boolean): ObjectType {
  const required = new Set(schema.texts("required"));
  const fields = schema.entries("properties").map(([name, property]): Field => ({
    name,
    type: readType(property, reading),
    required: required.has(name),
    docs: readSchemaDocs(property),
    origin: property.origin,
  }));
  const additional = schema.raw("additionalProperties");
  const values = typeof additional === "boolean" ? undefined : schema.object("additionalProperties");
  const rest = values ? withDocs(readType(values, reading), values) : additional === true ? ANY : undefined;
  const open = reading.open === "all" || (reading.open === "bare" && (fields.length === 0 || inherits(schema)));
  return {
    kind: "object",
    fields,
    rest,
    preservesUnknown: (additional !== false && (preserves || (open && !rest))) || undefined,
  };
}

/** Whether other definitions give this object further fields. */
function inherits(schema: Schema): boolean {
  return schema.list("allOf")?.some((branch) => isObject(branch) && "$ref" in branch) ?? false;
}

function withDocs(type: Type, schema: Schema): Type {
  const docs = readSchemaDocs(schema);
  return docs.text ? { ...type, docs } : type;
}

function isZeroValue(value: Json | undefined): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}
