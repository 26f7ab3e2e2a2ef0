import type { Part } from "./part.js";

export const EMBEDDED = "x-kubernetes-embedded-resource";
export const INT_OR_STRING = "x-kubernetes-int-or-string";
export const LIST_TYPE = "x-kubernetes-list-type";
export const MAP_KEYS = "x-kubernetes-list-map-keys";
export const MAP_TYPE = "x-kubernetes-map-type";
export const PRESERVE = "x-kubernetes-preserve-unknown-fields";
export const RULES = "x-kubernetes-validations";

export const EXTENSIONS = [EMBEDDED, INT_OR_STRING, LIST_TYPE, MAP_KEYS, MAP_TYPE, PRESERVE, RULES];

/** The keys that the server reads for itself in any resource, with their types. */
export const RESOURCE_FIELDS: ReadonlyMap<string, string> = new Map([
  ["apiVersion", "string"],
  ["kind", "string"],
  ["metadata", "object"],
]);

/** Keywords for which `false` or an empty string is a value. */
const EXPLICIT = ["additionalItems", "additionalProperties", "default", "$ref"];

/** Whether a schema says anything with this keyword. */
export function states(schema: Part, keyword: string): boolean {
  return EXPLICIT.includes(keyword) ? schema.has(keyword) : schema.isSet(keyword);
}
