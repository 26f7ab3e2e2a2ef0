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
  const created = isCreatedAsItIs(object, node, resource) ? object : asCreated(object, resource);
  checkEnvelope(created, node, resource, causes);
  checker.check(created, node);
  if (node.isCustomResource || !resource.dropsStatus) return;
  // A built-in kind's status must still fit its Go struct, and is dropped before anything else is asked of it.
  for (const cause of causes.splice(0)) {
    if (!cause.field.startsWith("status.") || !/Required|NotSupported/.test(cause.reason)) causes.push(cause);
  }
}

/** Whether the server holds the object to its schema without first naming it or dropping a part. */
export function isCreatedAsItIs(object: JsonObject, node: Node, resource: Resource): boolean {
  if (!node.isCustomResource) return true;
  const { metadata } = object;
  if (!isObject(metadata) || !metadata["name"]) return false;
  return !(resource.clusterScoped && "namespace" in metadata) && !(resource.dropsStatus && "status" in object);
}

function asCreated(object: JsonObject, resource: Resource): JsonObject {
  const metadata = withName(metadataOf(object, resource));
  return { ...(resource.dropsStatus ? without(object, "status") : object), metadata };
}

/** All that is asked of a kind besides its schema. */
export function checkEnvelope(object: JsonObject, node: Node, resource: Resource, causes: Cause[]): void {
  checkTypeMeta("apiVersion", object["apiVersion"], resource.apiVersion, causes);
  checkTypeMeta("kind", object["kind"], resource.kind, causes);
  const metadata = metadataOf(object, resource);
  if (!node.isCustomResource) {
    // Each built-in kind has its own rule for names, in Go, and some need no name.
    if (!resource.ignoresMetadata) checkMetadata(metadata, "metadata", ANY_NAMING, causes);
    return;
  }
  if (!metadata["name"]) causes.push(required("metadata.name", "name or generateName is required"));
  checkMetadata(metadata, "metadata", CUSTOM_NAMING, causes);
  for (const path of resource.scale?.replicas ?? []) checkScaleField(object, path, "integer", causes);
  if (resource.scale?.selector) checkScaleField(object, resource.scale.selector, "string", causes);
}

function checkTypeMeta(key: string, value: Json | undefined, expected: string, causes: Cause[]): void {
  if (value === undefined) causes.push(required(key));
  else if (value !== expected) causes.push(notSupported(key, value, [expected]));
}

function metadataOf({ metadata }: JsonObject, { clusterScoped }: Resource): JsonObject {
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
