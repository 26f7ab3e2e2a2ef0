import type { Document } from "../../reading/document.js";
import { HELM_ACTION, helmError } from "../../reading/parsing/helm.js";
import type { Diagnostic } from "../../support/diagnostics.js";
import { isList, isObject } from "../../support/json.js";

/** A template inside a string parses well, and would end up in the names of a CRD's files and types. */
export function templatedName({ value, origin }: Document): Diagnostic | undefined {
  if (!isObject(value) || value.kind !== "CustomResourceDefinition" || !isObject(value.spec)) return undefined;
  const { group, names, version, versions } = value.spec;
  const versionNames = isList(versions) ? versions.map((entry) => (isObject(entry) ? entry.name : null)) : [];
  if (!HELM_ACTION.test(JSON.stringify([group, names, version, versionNames]))) return undefined;
  return helmError({ ...origin, pointer: "/spec" }).diagnostics[0];
}
