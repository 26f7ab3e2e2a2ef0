import { closest } from "fastest-levenshtein";
import { inside } from "../../../support/diagnostics.js";
import { isList, type JsonObject } from "../../../support/json.js";
import type { Shorthand } from "../cursor.js";
import type { Schema } from "../dialect.js";

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

export const BOOLEAN_SCHEMAS: Shorthand = (value) => (value === true ? {} : value === false ? { not: {} } : undefined);

/** The keywords that can refuse a value. */
const ASSERTIONS = words(
  `$ref type enum const allOf anyOf oneOf not if then else discriminator pattern minLength maxLength minimum maximum
  exclusiveMinimum exclusiveMaximum multipleOf items prefixItems additionalItems unevaluatedItems contains minContains
  maxContains minItems maxItems uniqueItems properties patternProperties additionalProperties unevaluatedProperties
  propertyNames required dependentRequired dependentSchemas dependencies minProperties maxProperties`,
);

const ANNOTATIONS = words(
  `$schema $id id $anchor $dynamicAnchor $recursiveAnchor $vocabulary $comment $defs definitions title description default
  example examples deprecated readOnly writeOnly nullable format contentEncoding contentMediaType contentSchema xml
  externalDocs summary collectionFormat markdownDescription`,
);

const COMBINING = words(
  `allOf anyOf oneOf not if then else discriminator required unevaluatedItems unevaluatedProperties dependentRequired
  dependentSchemas dependencies`,
);

const FLAGS = ["nullable", "x-nullable", "readOnly", "writeOnly"] as const;

const SHAPING = words("$ref properties allOf anyOf oneOf required");

/** Most schemas are a type and a description, so reading asks these two before it looks for each keyword. */
export function combines({ value }: Schema): boolean {
  return Object.keys(value).some((key) => COMBINING.has(key));
}

export function constrains({ value }: Schema): boolean {
  return Object.keys(value).some((key) =>
    key === "type"
      ? value.type === "file"
      : key === "format" || key === "contentMediaType" || (ASSERTIONS.has(key) && !SHAPING.has(key)),
  );
}

export function assertionsOf({ value }: Schema): string[] {
  return Object.keys(value).filter((key) => ASSERTIONS.has(key));
}

/** OpenAPI 3.0's flag, or Swagger 2's extension. Either is taken in any version, since its author can mean nothing else. */
export function hasNullFlag(value: JsonObject): boolean {
  return value.nullable === true || value["x-nullable"] === true;
}

export function listsNull({ type }: JsonObject): boolean {
  return isList(type) && type.includes("null");
}

export function warnOfUnreadKeywords(schema: Schema): void {
  for (const key in schema.value) {
    if (ASSERTIONS.has(key) || ANNOTATIONS.has(key) || key.startsWith("x-")) continue;
    const isDynamic = key === "$dynamicRef" || key === "$recursiveRef";
    schema.report({
      severity: "warning",
      code: isDynamic ? "unsupported-keyword" : "unknown-keyword",
      message: isDynamic
        ? `${key} is not followed, so any value passes for it`
        : `a schema has no keyword ${JSON.stringify(key)}, so it is ignored`,
      at: inside(schema.origin, key),
      hint: isDynamic
        ? "Use $ref where the target is known."
        : `The nearest is "${closest(key, [...ASSERTIONS, ...ANNOTATIONS])}". If it is a field, it belongs under "properties".`,
    });
  }
}

/** These count only where they are `true`, so `nullable: "true"` would otherwise be lost in silence. */
export function warnOfMistypedFlags(schema: Schema): void {
  for (const flag of FLAGS) schema.flag(flag);
}

/** Before JSON Schema 2019-09, and so before OpenAPI 3.1, a `$ref` replaces its whole schema. */
export function warnOfIgnoredSiblings(schema: Schema): void {
  const ignored = assertionsOf(schema).filter((key) => key !== "$ref" && key !== "type");
  if (ignored.length === 0) return;
  schema.report({
    severity: "warning",
    code: "ignored-beside-ref",
    message: `this version of the format ignores ${ignored.join(" and ")} beside a $ref`,
    at: schema.origin,
    hint: 'To apply both, put the $ref in "allOf".',
  });
}
