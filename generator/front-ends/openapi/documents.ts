import type { Document } from "../../reading/document.js";
import { survey } from "../../reading/references.js";
import { isObject, type Json, type JsonObject } from "../../support/json.js";
import { isComposed } from "../kubernetes/composition.js";
import { isKubernetesName } from "../kubernetes/packages.js";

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

function namedSchemas({ definitions, components }: JsonObject): JsonObject {
  const schemas = isObject(components) ? components.schemas : undefined;
  return { ...(isObject(definitions) && definitions), ...(isObject(schemas) && schemas) };
}

/** The name in a reference to a named schema, in the spelling of either OpenAPI. */
export const NAMED_REF = /^#\/(?:definitions|components\/schemas)\/(.+)$/s;

/** The documents whose servers read a value as Kubernetes does. */
export function kubernetesDocuments(documents: readonly SchemaDocument[]): Set<SchemaDocument> {
  const openApi = documents.filter(({ value }) => versionOf(value) !== undefined);
  const found = new Set(openApi.filter(({ value }) => isKubernetes(value)));
  if (found.size === openApi.length) return found;
  // Documents that use each other's definitions are parts of one, and have one dialect.
  const names = new Map(openApi.map((document) => [document, namedSchemas(document.value)]));
  const borrows = (user: SchemaDocument, lender: SchemaDocument): boolean =>
    namesUsedBy(user.value).some(
      (name) => !Object.hasOwn(names.get(user) ?? {}, name) && Object.hasOwn(names.get(lender) ?? {}, name),
    );
  for (const known of found) {
    for (const other of openApi)
      if (!found.has(other) && (borrows(known, other) || borrows(other, known))) found.add(other);
  }
  return found;
}

function namesUsedBy(document: JsonObject): string[] {
  return [...survey(document).refs].flatMap((ref) => NAMED_REF.exec(ref)?.[1] ?? []);
}

function isKubernetes(document: JsonObject): boolean {
  const schemas = Object.values(namedSchemas(document)).filter(isObject);
  if (schemas.some((schema) => KIND_MARK in schema)) return true;
  // Kubernetes' generators write no inheritance, so such a document only borrows a few of its types.
  if (schemas.some(isComposed)) return false;
  return hasKubernetesNames(document) || extensionsIn(document).length > 0;
}

const KIND_MARK = "x-kubernetes-group-version-kind";

function hasKubernetesNames(document: JsonObject): boolean {
  return [...Object.keys(namedSchemas(document)), ...namesUsedBy(document)].some(isKubernetesName);
}

function extensionsIn(document: JsonObject): string[] {
  return [...survey(document).specialKeys].filter((key) => key.startsWith("x-kubernetes-"));
}

/** An extension, in a document that has neither kinds nor any of Kubernetes' own types. */
export function soleSignOfKubernetes(document: JsonObject): string | undefined {
  const keys = extensionsIn(document);
  return keys.includes(KIND_MARK) || hasKubernetesNames(document) ? undefined : keys[0];
}
