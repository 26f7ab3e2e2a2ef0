import type { Document } from "../../reading/document.js";
import { isObject, type Json, type JsonObject } from "../../support/json.js";

/** An OpenAPI document or a JSON Schema. */
export interface SchemaDocument extends Document {
  readonly value: JsonObject;
}

const SHAPING = [
  "properties",
  "$defs",
  "definitions",
  "$ref",
  "allOf",
  "anyOf",
  "oneOf",
  "patternProperties",
  "prefixItems",
];
const JSON_TYPES: readonly Json[] = ["object", "array", "string", "integer", "number", "boolean", "null"];

export function isSchemaDocument(document: Document): document is SchemaDocument {
  return versionOf(document.value) !== undefined || isJsonSchema(document);
}

/** Such as `2.0` or `3.1.0`. A JSON Schema has none. */
export function versionOf(value: Json): string | undefined {
  const version = isObject(value) ? (value.swagger ?? value.openapi) : undefined;
  return typeof version === "string" || typeof version === "number" ? String(version) : undefined;
}

/** Only a file that the user named counts. A chart's folder has a `values.schema.json`, and is given for its CRDs. */
function isJsonSchema({ value, named, origin }: Document): boolean {
  if (!named || origin.document !== undefined || !isObject(value) || "apiVersion" in value || "kind" in value)
    return false;
  const { $schema, type = [] } = value;
  if (typeof $schema === "string") return $schema.includes("json-schema.org");
  return [type].flat().some((name) => JSON_TYPES.includes(name)) || SHAPING.some((keyword) => keyword in value);
}

/** Whether the keywords beside a `$ref` count, as they do from JSON Schema 2019-09 on. */
export function appliesBesideRef({ value }: SchemaDocument): boolean {
  const version = versionOf(value);
  if (version !== undefined) return !/^(2|3(\.0|$))/.test(version);
  return typeof value.$schema !== "string" || !/draft-0\d/.test(value.$schema);
}

/** The name in a reference to a named schema, in the spelling of either OpenAPI. */
export const NAMED_REF = /^#\/(?:definitions|components\/schemas)\/(.+)$/s;
