import { allOf, ANY } from "../../../graph/members.js";
import type { Constraints, Type } from "../../../graph/type.js";
import { inside } from "../../../support/diagnostics.js";
import { isList, isObject } from "../../../support/json.js";
import type { Cursor } from "../cursor.js";
import type { Schema, SchemaDialect } from "../dialect.js";
import { readType } from "../read-type.js";
import { annotatorsOf, readAccess, readAnnotations, type Peek } from "./annotations.js";
import {
  assertionsOf,
  BOOLEAN_SCHEMAS,
  combines,
  hasNullFlag,
  warnOfIgnoredSiblings,
  warnOfMistypedFlags,
  warnOfUnreadKeywords,
} from "./keywords.js";
import { hasInt64Format, present, readOwnType } from "./own-type.js";

/** What the document around a schema decides. */
export interface Surroundings extends Pick<SchemaDialect, "int64" | "optionalNulls"> {
  readonly follow: SchemaDialect["follow"];
  readonly peek: Peek;
  /** The reference that takes the place of an inline schema, if other schemas refer to it. */
  readonly standIn: (schema: Schema) => Type | undefined;
  /** The object that another's `$ref` leads to, whether or not it is a schema. */
  readonly resolve: (cursor: Cursor) => Cursor | undefined;
  readonly appliesBesideRef: boolean;
}

/** JSON Schema as its specification has it. */
export function plainDialect(surroundings: Surroundings): SchemaDialect {
  const { peek, standIn, resolve, appliesBesideRef, ...given } = surroundings;
  const dialect: SchemaDialect = {
    ...given,
    compose: (schema) => standIn(schema) ?? compose(schema, dialect, appliesBesideRef),
    // Borrowed properties are copied, so letting them borrow in turn would allow a cycle or an exponential size.
    borrow: (properties) => [resolve(properties), plainDialect({ ...surroundings, resolve: () => undefined })],
    docsOf: readAnnotations,
    accessOf: (schema) => readAccess(schema, peek),
    shorthand: BOOLEAN_SCHEMAS,
    readsPatternProperties: true,
    fromGo: false,
    open: "bare",
  };
  return dialect;
}

/** A schema is all of: what it refers to, each of `allOf`, its own keywords, and one of each list of alternatives. */
function compose(schema: Schema, dialect: SchemaDialect, appliesBesideRef: boolean): Type {
  warnOfUnreadKeywords(schema);
  warnOfMistypedFlags(schema);
  const ref = schema.text("$ref");
  const referred = ref === undefined ? [] : [dialect.follow(schema, ref)];
  const isReplaced = ref !== undefined && !appliesBesideRef;
  if (isReplaced) warnOfIgnoredSiblings(schema);
  const read = isReplaced ? allOf(referred) : combine(schema, referred, dialect);
  const type = schema.value.writeOnly === true && read !== ANY ? { ...read, isSecret: true } : read;
  return (annotatorsOf(schema).some(hasNullFlag) && type.kind !== "any") ||
    (type.constraints && hasNullFlag(schema.value))
    ? { ...type, nullable: true }
    : type;
}

function combine(schema: Schema, referred: readonly Type[], dialect: SchemaDialect): Type {
  if (referred.length === 0 && !combines(schema)) return readOwnType(schema, dialect);
  const { not } = schema.value;
  if (not === true || (isObject(not) && Object.keys(not).length === 0)) return { kind: "never" };
  const members = schema.objects("allOf", BOOLEAN_SCHEMAS)?.map((member) => readType(member, dialect)) ?? [];
  const ownType = readOwnType(schema, dialect);
  const properties = Object(schema.raw("properties"));
  const isField = (key: string): boolean =>
    ownType.kind === "object" && ownType.fields.some(({ name }) => name === key);
  const requiredKeys = schema.texts("required")?.filter((key) => !Object.hasOwn(properties, key) && !isField(key));
  const parts = allOf([
    ...referred,
    ...members,
    ownType,
    requiredKeys?.length ? { kind: "any", constraints: { requiredKeys } } : ANY,
    alternatives(schema, "anyOf", dialect),
    alternatives(schema, "oneOf", dialect),
  ]);
  const own = readWholeConstraints(schema, dialect);
  const [whole, constraints] = members.length > 0 ? [parts, own] : withMapValues(parts, own);
  if (!constraints) return whole;
  // These judge null too, and see what all the members have evaluated, so they cannot join a member's own.
  return whole === ANY ? { kind: "any", constraints } : { kind: "intersection", of: [whole], constraints };
}

/** Where no other schema evaluates a key, `unevaluatedProperties` is `additionalProperties`. TypeSpec writes maps so. */
function withMapValues(type: Type, constraints: Constraints | undefined): [Type, Constraints | undefined] {
  const { unevaluatedProperties: rest, ...others } = constraints ?? {};
  const isAlone = type.kind === "object" && !type.rest && !type.constraints?.noOtherKeys && !present(others);
  if (!isAlone || !rest || rest.kind === "never" || (rest.kind === "any" && !rest.constraints))
    return [type, constraints];
  return [{ ...type, rest, preservesUnknown: undefined }, undefined];
}

function alternatives(schema: Schema, keyword: "anyOf" | "oneOf", dialect: SchemaDialect): Type {
  const of = schema.objects(keyword, BOOLEAN_SCHEMAS)?.map((branch): Type => {
    // OpenAPI 3.0 has no type null, so this is how it lists null among alternatives.
    const standsForNull = hasNullFlag(branch.value) && assertionsOf(branch).length === 0;
    if (standsForNull) return { kind: "null" };
    // FastAPI puts the format of an optional field beside its alternatives.
    const takesFormat = branch.value.type === "integer" && hasInt64Format(schema);
    return readType(takesFormat ? branch.with({ format: schema.value.format, ...branch.value }) : branch, dialect);
  });
  return of?.length ? { kind: "union", of, exclusive: keyword === "oneOf" || undefined } : ANY;
}

function readWholeConstraints(schema: Schema, dialect: SchemaDialect): Constraints | undefined {
  const one = (
    keyword: "not" | "if" | "then" | "else" | "unevaluatedItems" | "unevaluatedProperties",
  ): Type | undefined => {
    const inner = schema.object(keyword, BOOLEAN_SCHEMAS);
    return inner && readType(inner, dialect);
  };
  const test = one("if");
  return present({
    not: one("not"),
    condition: test && { if: test, whenTrue: one("then"), whenFalse: one("else") },
    unevaluatedItems: one("unevaluatedItems"),
    unevaluatedProperties: one("unevaluatedProperties"),
    ...readDependencies(schema, dialect),
    discriminator: readDiscriminator(schema, dialect),
  });
}

/** Before 2019-09, one keyword held both kinds. */
function readDependencies(schema: Schema, dialect: SchemaDialect): Constraints {
  const all = (["dependencies", "dependentRequired", "dependentSchemas"] as const).flatMap((keyword) => {
    const map = schema.object(keyword);
    return map
      ? Object.keys(map.value)
          .sort()
          .map((key) => ({ key, map }))
      : [];
  });
  const lists = all.filter(({ key, map }) => isList(map.raw(key))).map(({ key, map }) => [key, map.texts(key) ?? []]);
  const schemas = all.flatMap(({ key, map }) => {
    const inner = isList(map.raw(key)) ? undefined : map.object(key, BOOLEAN_SCHEMAS);
    return inner ? [{ key, type: readType(inner, dialect) }] : [];
  });
  return {
    dependentRequired: lists.length > 0 ? Object.fromEntries(lists) : undefined,
    dependentSchemas: schemas.length > 0 ? schemas : undefined,
  };
}

function readDiscriminator(schema: Schema, { follow }: SchemaDialect): Constraints["discriminator"] {
  const { discriminator } = schema.value;
  // In Swagger 2 it is only the property's name.
  const property = isObject(discriminator) ? discriminator.propertyName : discriminator;
  if (typeof property !== "string") return undefined;
  const listed = isObject(discriminator) && isObject(discriminator.mapping) ? discriminator.mapping : {};
  const target = (name: string): Type => {
    const type = follow(schema, /[#/]|\.(json|ya?ml)$/.test(name) ? name : `#/components/schemas/${name}`);
    if (type.kind === "any" && type.missing) {
      const message = `the mapping to ${JSON.stringify(name)} ${type.missing.why}, so its tag selects no schema`;
      const at = inside(schema.origin, "discriminator");
      schema.report({ severity: "warning", code: "dangling-mapping", message, at, hint: type.missing.hint });
      return ANY;
    }
    return type;
  };
  const mapping = Object.entries(listed).flatMap(([tag, name]) =>
    typeof name === "string" ? [{ tag, type: target(name) }] : [],
  );
  const fallback = isObject(discriminator) ? discriminator.defaultMapping : undefined;
  return {
    property,
    mapping,
    fallback: typeof fallback === "string" ? target(fallback) : undefined,
    origin: schema.origin,
  };
}
