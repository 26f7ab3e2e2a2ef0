import { invalid, notSupported, placeOf, required } from "../causes.js";
import { ANY_NAMING } from "./embedded.js";
import type { Cause, Place } from "../error.js";
import { isObject, member, typeOf, type Json, type JsonObject } from "../json.js";
import { checkMetadata, checkMetadataChange, textOf, type Naming } from "./metadata.js";
import { asPrefix, dnsSubdomain } from "./names.js";
import type { Node } from "./node.js";
import type { Resource } from "./schema.js";

const CUSTOM_NAMING: Naming = { name: dnsSubdomain, generateName: asPrefix(dnsSubdomain) };
const MAX_GENERATED_PREFIX = 58;
const METADATA: Place = { field: "metadata", path: ["metadata"] };

/** A custom resource as the server would store it. Its own `status` is already gone unless that is what is written. */
export function asStored(
  object: JsonObject,
  old: JsonObject | undefined,
  resource: Resource,
  isStatus: boolean,
): JsonObject {
  if (old && isStatus) return withStatusOf(object, old);
  const metadata = old ? metadataOf(object, resource) : withName(metadataOf(object, resource));
  const named = metadata === object["metadata"] ? object : { ...object, metadata };
  return old && resource.dropsStatus ? withStatusOf(old, named) : named;
}

/** Whether a create leaves a custom resource's metadata as it is. */
export function isStoredAsItIs(object: JsonObject, resource: Resource): boolean {
  return withName(metadataOf(object, resource)) === object["metadata"];
}

function withStatusOf({ status }: JsonObject, object: JsonObject): JsonObject {
  return status === undefined ? without(object, "status") : { ...object, status };
}

/** All that is asked of a kind besides its schema. */
export function checkEnvelope(
  object: JsonObject,
  old: JsonObject | undefined,
  node: Node,
  resource: Resource,
  causes: Cause[],
): void {
  checkTypeMeta(object, resource, causes);
  if (resource.ignoresMetadata) return;
  const metadata = metadataOf(object, resource);
  if (old) checkMetadataChange(metadata, metadataOf(old, resource), METADATA, causes);
  // Each built-in kind has its own rule for names, and some need no name.
  if (!node.isCustomResource) return checkMetadata(metadata, METADATA, ANY_NAMING, causes);
  if (!metadata["name"])
    causes.push(
      required(placeOf("metadata", "name"), old ? "an update needs a name" : "name or generateName is required"),
    );
  checkMetadata(metadata, METADATA, CUSTOM_NAMING, causes);
  checkScale(object, resource, "", causes);
}

/** The same for a write to the status subresource. */
export function checkStatusEnvelope(object: JsonObject, resource: Resource, causes: Cause[]): void {
  checkTypeMeta(object, resource, causes);
  checkScale(object, resource, ".status", causes);
}

function checkScale(object: JsonObject, { scale }: Resource, within: string, causes: Cause[]): void {
  if (!scale) return;
  for (const path of scale.replicas) if (path.startsWith(within)) checkScaleField(object, path, "integer", causes);
  if (scale.selector) checkScaleField(object, scale.selector, "string", causes);
}

export function checkTypeMeta(object: JsonObject, resource: Resource, causes: Cause[]): void {
  if (object["apiVersion"] === resource.apiVersion && object["kind"] === resource.kind) return;
  for (const key of ["apiVersion", "kind"] as const) {
    const value = object[key];
    if (value === undefined) causes.push(required(placeOf(key)));
    else if (value !== resource[key]) causes.push(notSupported(placeOf(key), value, [resource[key]]));
  }
}

function metadataOf({ metadata }: JsonObject, { clusterScoped }: Resource): JsonObject {
  if (!isObject(metadata)) return {};
  return clusterScoped && "namespace" in metadata ? without(metadata, "namespace") : metadata;
}

/** The server makes a name from `generateName` and five random characters. */
function withName(metadata: JsonObject): JsonObject {
  const { name } = metadata;
  if (typeof name === "string" && name) return metadata;
  const prefix = textOf(metadata, "generateName");
  return prefix ? { ...metadata, name: `${prefix.slice(0, MAX_GENERATED_PREFIX)}xxxxx` } : without(metadata, "name");
}

function without(object: JsonObject, key: string): JsonObject {
  const { [key]: _dropped, ...others } = object;
  return others;
}

function checkScaleField(object: JsonObject, path: string, type: "integer" | "string", causes: Cause[]): void {
  const place = { field: path, path: path.replace(/^\./, "").split(".") };
  let value: Json | undefined = object;
  for (const key of place.path) {
    if (value === undefined || value === null) return;
    if (!isObject(value)) return void causes.push(invalid(place, value, "must lie in an object"));
    value = member(value, key);
  }
  if (value === undefined) return;
  if (typeOf(value) !== type) causes.push(invalid(place, value, `must be of type ${type}`));
  else if (typeof value !== "number") return;
  else if (value < 0) causes.push(invalid(place, value, "should be a non-negative integer"));
  else if (value >= 2 ** 31) causes.push(invalid(place, value, `should be less than or equal to ${2 ** 31 - 1}`));
}
