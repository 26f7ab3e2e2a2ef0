import { ANY } from "../../../graph/members.js";
import type { ArrayType, Constraints, Type } from "../../../graph/type.js";
import { inside } from "../../../support/diagnostics.js";
import { isList, isObject, type Json } from "../../../support/json.js";
import { readConstraints } from "../constraints.js";
import type { Schema, SchemaDialect } from "../dialect.js";
import { readShape, readType, typeNames, withDocs } from "../read-type.js";
import { constrains } from "./keywords.js";

const OTHER_TYPES: readonly Type[] = [{ kind: "string" }, { kind: "number" }, { kind: "boolean" }, { kind: "null" }];

/** These are Kubernetes' own, or are read where the schema's parts are put together. */
const NOT_ITS_OWN: Constraints = {
  listType: undefined,
  listMapKeys: undefined,
  embeddedResource: undefined,
  preservesUnknown: undefined,
  requiredKeys: undefined,
};

/** What a schema says by itself, without the schemas that it refers to or combines. */
export function readOwnType(schema: Schema, dialect: SchemaDialect): Type {
  const names = typeNames(schema);
  const values = valuesOf(schema);
  if (values?.length === 0) return { kind: "never" };
  const shapes = names.filter((name) => name !== "null").map((name) => readNamedShape(name, schema, dialect));
  const [first] = shapes;
  const nullable = (first && names.includes("null") && (values?.includes(null) ?? true)) || undefined;
  const shape: Type =
    schema.raw("x-kubernetes-int-or-string") === true
      ? { kind: "union", of: [{ kind: "integer" }, { kind: "string" }] }
      : shapes.length > 1
        ? { kind: "union", of: shapes }
        : (first ?? (names.length > 0 ? { kind: "null" } : readUntyped(schema, dialect)));
  return { nullable, constraints: readOwnConstraints(schema, dialect, values), ...shape };
}

/** The only values that pass, by `enum` and `const`. */
function valuesOf(schema: Schema): readonly Json[] | undefined {
  const listed = schema.list("enum");
  const only = schema.value.const;
  if (only === undefined) return listed;
  return (listed?.some((value) => JSON.stringify(value) === JSON.stringify(only)) ?? true) ? [only] : [];
}

function readNamedShape(name: string, schema: Schema, dialect: SchemaDialect): Type {
  if ((name === "integer" || name === "number") && isInt64(schema)) return { kind: name, int64: dialect.int64 };
  return name === "array"
    ? readArray(schema, dialect)
    : readShape(name === "file" ? "string" : name, schema, dialect, false);
}

export function hasInt64Format(schema: Schema): boolean {
  const format = schema.raw("format");
  return format === "int64" || format === "uint64";
}

function isInt64(schema: Schema): boolean {
  return hasInt64Format(schema) && valuesOf(schema) === undefined;
}

function readEnumNames(schema: Schema, values: readonly Json[]): readonly string[] | undefined {
  const keyword = schema.raw("x-enum-varnames") === undefined ? "x-enumNames" : "x-enum-varnames";
  const names = schema.texts(keyword);
  if (!names || names.length === values.length) return names;
  // Generators list null among the values of a nullable enum, and give it no name.
  const nullAt = values.indexOf(null);
  if (nullAt >= 0 && names.length === values.length - 1) return names.toSpliced(nullAt, 0, "null");
  schema.report({
    severity: "warning",
    code: "enum-names",
    message: `${names.length} names do not fit ${values.length} values, so they are ignored`,
    at: inside(schema.origin, keyword),
    hint: 'Give one name for each value of "enum".',
  });
  return undefined;
}

function readArray(schema: Schema, dialect: SchemaDialect): ArrayType {
  // Before 2020-12, a tuple was a list under `items`.
  const isOldTuple = isList(schema.raw("items"));
  const prefix = schema.objects(isOldTuple ? "items" : "prefixItems", dialect.shorthand);
  const others = schema.object(isOldTuple ? "additionalItems" : "items", dialect.shorthand);
  const of = others ? withDocs(readType(others, dialect), dialect.docsOf(others)) : ANY;
  return { kind: "array", prefix: prefix?.map((item) => readType(item, dialect)), of };
}

/** Without `type`, the keywords of objects and of lists let a value of any other type through. */
function readUntyped(schema: Schema, dialect: SchemaDialect): Type {
  const { properties, patternProperties, additionalProperties, items, prefixItems } = schema.value;
  const isPresent = (keyword: Json | undefined): boolean => keyword !== undefined && keyword !== null;
  const object =
    [properties, patternProperties, additionalProperties].some(isPresent) &&
    readShape("object", schema, dialect, false);
  const array = [items, prefixItems].some(isPresent) && readArray(schema, dialect);
  if (object && array) return { kind: "union", of: [object, array, ...OTHER_TYPES] };
  const only = object || array;
  return only && (only.kind === "object" || only.kind === "array") ? { ...only, untyped: true } : ANY;
}

function readOwnConstraints(
  schema: Schema,
  dialect: SchemaDialect,
  values: readonly Json[] | undefined,
): Constraints | undefined {
  if (!constrains(schema)) return undefined;
  const { type, items, additionalItems, contentMediaType, contentEncoding } = schema.value;
  const one = (keyword: "contains" | "propertyNames"): Type | undefined => {
    const inner = schema.object(keyword, dialect.shorthand);
    return inner && readType(inner, dialect);
  };
  const common = readConstraints(schema);
  const isBytes =
    type === "file" ||
    (typeof contentMediaType === "string" && contentEncoding === undefined && !/json|^text/.test(contentMediaType));
  const own = present({
    enum: values,
    enumNames: values && readEnumNames(schema, values),
    format: common?.format ?? (isBytes ? "binary" : undefined),
    contains: one("contains"),
    minContains: schema.number("minContains"),
    maxContains: schema.number("maxContains"),
    anyOtherItems: isEmptySchema(isList(items) ? additionalItems : items) || undefined,
    propertyNames: one("propertyNames"),
  });
  return common ? present(Object.assign({}, common, NOT_ITS_OWN, own)) : own;
}

/** Whether `items` is there, and might read as if it were not. */
function isEmptySchema(items: Json | undefined): boolean {
  return items === true || (isObject(items) && items.type === undefined && items.$ref === undefined);
}

/** The constraints that have a value, if any has. */
export function present(constraints: Constraints): Constraints | undefined {
  let found: Record<string, unknown> | undefined;
  for (const key in constraints) {
    const value: unknown = Reflect.get(constraints, key);
    if (value !== undefined) (found ??= {})[key] = value;
  }
  return found;
}
