import { invalid, notSupported, required } from "./causes.js";
import type { Checker } from "./check.js";
import { ANY_NAMING } from "./embedded.js";
import type { Cause } from "./error.js";
import { isObject, member, typeOf, type Json, type JsonObject } from "./json.js";
import { checkMetadata, textOf, type Naming } from "./metadata.js";
import { asPrefix, dnsSubdomain } from "./names.js";
import type { Node } from "./node.js";
import type { Resource } from "./schema.js";

const CUSTOM_NAMING: Naming = { name: dnsSubdomain, generateName: asPrefix(dnsSubdomain) };
const MAX_GENERATED_PREFIX = 58;

/** Checks an object of a kind, as a create does. */
export function checkResource(checker: Checker, object: JsonObject, node: Node, resource: Resource): void {
  const { causes } = checker;
  for (const key of ["apiVersion", "kind"] as const) {
    const value = member(object, key);
    if (value === undefined) causes.push(required(key));
    else if (value !== resource[key]) causes.push(notSupported(key, value, [resource[key]]));
  }
  if (node.isCustomResource) checkCustom(checker, object, node, resource);
  else checkBuiltIn(checker, object, node, resource);
}

/** Each built-in kind has its own rule for names, in Go, and some need no name. */
function checkBuiltIn(checker: Checker, object: JsonObject, node: Node, resource: Resource): void {
  const { causes } = checker;
  if (!resource.ignoresMetadata) checkMetadata(metadataOf(object, resource), "metadata", ANY_NAMING, causes);
  checker.check(object, node);
  if (!resource.dropsStatus) return;
  // The status must still fit its Go struct, and is dropped before anything else is asked of it.
  for (const cause of causes.splice(0)) {
    if (!cause.field.startsWith("status.") || !/Required|NotSupported/.test(cause.reason)) causes.push(cause);
  }
}

function checkCustom(checker: Checker, object: JsonObject, node: Node, resource: Resource): void {
  const { causes } = checker;
  const metadata = withName(metadataOf(object, resource));
  if (!textOf(metadata, "name")) causes.push(required("metadata.name", "name or generateName is required"));
  checkMetadata(metadata, "metadata", CUSTOM_NAMING, causes);

  const isReady = metadata === member(object, "metadata") && !(resource.dropsStatus && "status" in object);
  const created = isReady ? object : { ...(resource.dropsStatus ? without(object, "status") : object), metadata };
  checker.check(created, node);
  for (const path of resource.scale?.replicas ?? []) checkScaleField(created, path, "integer", causes);
  if (resource.scale?.selector) checkScaleField(created, resource.scale.selector, "string", causes);
}

function metadataOf(object: JsonObject, { clusterScoped }: Resource): JsonObject {
  const metadata = member(object, "metadata");
  if (!isObject(metadata)) return {};
  return clusterScoped && "namespace" in metadata ? without(metadata, "namespace") : metadata;
}

/** The server makes a name from `generateName` and five random characters. */
function withName(metadata: JsonObject): JsonObject {
  if (textOf(metadata, "name")) return metadata;
  const prefix = textOf(metadata, "generateName");
  return prefix ? { ...metadata, name: `${prefix.slice(0, MAX_GENERATED_PREFIX)}xxxxx` } : without(metadata, "name");
}

function without(object: JsonObject, key: string): JsonObject {
  const { [key]: _dropped, ...others } = object;
  return others;
}

function checkScaleField(object: JsonObject, path: string, type: "integer" | "string", causes: Cause[]): void {
  let value: Json | undefined = object;
  for (const key of path.replace(/^\./, "").split(".")) {
    if (value === undefined || value === null) return;
    if (!isObject(value)) return void causes.push(invalid(path, value, "must lie in an object"));
    value = member(value, key);
  }
  if (value === undefined) return;
  if (typeOf(value) !== type) causes.push(invalid(path, value, `must be of type ${type}`));
  else if (typeof value !== "number") return;
  else if (value < 0) causes.push(invalid(path, value, "should be a non-negative integer"));
  else if (value >= 2 ** 31) causes.push(invalid(path, value, `should be less than or equal to ${2 ** 31 - 1}`));
}
