import type { Constraints, Docs, Field, ObjectType, Type } from "../../graph/type.js";
import { sortBy } from "../../support/collections.js";
import { isList, isObject, type Json } from "../../support/json.js";
import { readConstraints } from "./constraints.js";
import type { Cursor } from "./cursor.js";
import type { Schema, SchemaDialect } from "./dialect.js";

const ANY: Type = { kind: "any" };
const PRESERVE = "x-kubernetes-preserve-unknown-fields";

/** The `$ref` that a schema is no more than. OpenAPI 3 wraps one in `allOf` to put a description beside it. */
export function soleRef(schema: Schema): string | undefined {
  const allOf = schema.raw("allOf");
  const wrapped = isList(allOf) && allOf.length === 1 && !schema.raw("properties") ? allOf[0] : undefined;
  const ref = isObject(wrapped) ? wrapped.$ref : undefined;
  return typeof ref === "string" ? ref : schema.text("$ref");
}

/** `inPreserved` is for the items of a list that preserves unknown fields, which it passes on to them. */
export function readType(given: Schema, dialect: SchemaDialect, inPreserved = false): Type {
  const schema = dialect.prepare?.(given) ?? given;
  if (dialect.compose) return dialect.compose(schema);
  const ref = soleRef(schema);
  const names = typeNames(schema);
  const nullable = schema.flag("nullable") || names.includes("null") || undefined;
  const written = schema.raw("default");
  const defaultValue = dialect.fromGo && isZeroValue(written) ? undefined : written;
  if (ref !== undefined) {
    const target = dialect.follow(schema, ref);
    return { ...target, nullable: nullable ?? target.nullable, default: defaultValue };
  }

  const constraints = readConstraints(schema, (branch) => readType(branch, dialect));
  const preserves = inPreserved || schema.flag(PRESERVE) === true;
  const shapes = names.filter((name) => name !== "null").map((name) => readShape(name, schema, dialect, preserves));
  const intOrString =
    schema.flag("x-kubernetes-int-or-string") || (dialect.fromGo && constraints?.format === "int-or-string");
  const shape: Type = intOrString
    ? { kind: "intOrString" }
    : shapes.length > 1
      ? { kind: "union", of: shapes }
      : (shapes[0] ?? readUntyped(schema, dialect, preserves, constraints));
  // With the spread first, V8 would give every type a layout of its own, and all later stages would slow down.
  const type: Type = { nullable, default: defaultValue, constraints, docs: undefined, ...shape };
  return dialect.refine?.(type, schema) ?? type;
}

export function typeNames(schema: Schema): readonly string[] {
  if (isList(schema.raw("type"))) return schema.texts("type") ?? [];
  const name = schema.text("type");
  return name ? [name] : [];
}

export function readShape(name: string, schema: Schema, dialect: SchemaDialect, preserves: boolean): Type {
  switch (name) {
    case "string":
    case "integer":
    case "number":
    case "boolean":
      return { kind: name };
    case "array":
      return { kind: "array", of: readItems(schema, dialect, preserves) };
    case "object":
      return readObject(schema, dialect, preserves);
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
function readUntyped(schema: Schema, dialect: SchemaDialect, preserves: boolean, constraints?: Constraints): Type {
  const untyped = !dialect.fromGo || undefined;
  if (schema.raw("properties") || isObject(schema.raw("additionalProperties"))) {
    const object = { ...readObject(schema, dialect, preserves), untyped };
    // Old CRDs left `type` out for short. Beside preserved unknown fields it is left out to admit any value.
    if (!preserves || dialect.open === "all" || constraints?.embeddedResource) return object;
    return {
      kind: "union",
      of: [object, { kind: "array", of: ANY }, { kind: "string" }, { kind: "number" }, { kind: "boolean" }],
    };
  }
  if (schema.raw("items")) return { kind: "array", of: readItems(schema, dialect, preserves), untyped };
  const branches = constraints?.oneOf ?? constraints?.anyOf;
  const isTyped = (branch: Type): boolean => branch.kind !== "any" && !("untyped" in branch && branch.untyped);
  return branches?.every(isTyped) ? { kind: "union", of: branches } : ANY;
}

function readItems(schema: Schema, dialect: SchemaDialect, preserves: boolean): Type {
  // A list of schemas gives each position its own, and leaves any further item free.
  const items = isList(schema.raw("items")) ? undefined : schema.object("items", dialect.shorthand);
  return items ? withDocs(readType(items, dialect, preserves), dialect.docsOf(items)) : ANY;
}

function readFields(properties: Cursor | undefined, required: ReadonlySet<string>, dialect: SchemaDialect): Field[] {
  if (!properties) return [];
  if (typeof properties.value.$ref === "string" && dialect.borrow) {
    const { $ref, ...others } = properties.value;
    // No specification allows it, but bundlers follow every `$ref`, so published documents lean on it.
    const [lender, inner] = dialect.borrow(properties);
    const hint = "Write the properties out in its place.";
    if (!lender)
      properties.fail("$ref", "malformed-schema", `${JSON.stringify($ref)} cannot be followed to properties`, hint);
    const borrowed = readFields(lender, required, inner).filter(({ name }) => !Object.hasOwn(others, name));
    return sortBy([...borrowed, ...readFields(properties.with(others), required, dialect)], ({ name }) => name);
  }
  return properties.members(dialect.shorthand).map(([name, property]) => {
    const access = dialect.accessOf?.(property);
    const field: Field = {
      name,
      type: readType(property, dialect),
      required: required.has(name),
      access,
      docs: dialect.docsOf(property),
      origin: property.origin,
    };
    const own = access === "writeOnly" ? { ...field, isSecret: true } : field;
    return dialect.optionalNulls ? withAddedNull(own) : own;
  });
}

function readObject(schema: Schema, dialect: SchemaDialect, preserves: boolean): ObjectType {
  const required = new Set(schema.texts("required"));
  const fields = readFields(schema.object("properties"), required, dialect);
  const additional = schema.raw("additionalProperties");
  const values = typeof additional === "boolean" ? undefined : schema.object("additionalProperties");
  const rest = values
    ? withDocs(readType(values, dialect), dialect.docsOf(values))
    : additional === true
      ? ANY
      : undefined;
  const patterns = dialect.readsPatternProperties ? schema.entries("patternProperties", dialect.shorthand) : [];
  const open = dialect.open === "all" || (dialect.open === "bare" && (fields.length === 0 || inherits(schema)));
  return {
    kind: "object",
    fields,
    rest,
    patterns:
      patterns.length > 0 ? patterns.map(([pattern, own]) => ({ pattern, type: readType(own, dialect) })) : undefined,
    preservesUnknown: (additional !== false && (preserves || (open && !rest))) || undefined,
  };
}

/** `never` stays as it is, since it forbids the property. */
function withAddedNull(field: Field): Field {
  const { kind, nullable, constraints } = field.type;
  const isSettled = nullable || kind === "never" || kind === "null" || (kind === "any" && !constraints);
  return field.required || isSettled
    ? field
    : { ...field, type: { ...field.type, nullable: true }, hasAddedNull: true };
}

/** Whether other definitions give this object further fields. */
function inherits(schema: Schema): boolean {
  return schema.list("allOf")?.some((branch) => isObject(branch) && "$ref" in branch) ?? false;
}

export function withDocs(type: Type, docs: Docs): Type {
  return docs.text ? { ...type, docs } : type;
}

function isZeroValue(value: Json | undefined): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}
