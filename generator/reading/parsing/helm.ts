import { type CodegenError, failure, type Origin } from "../../support/diagnostics.js";
import { isList, isObject, type Json } from "../../support/json.js";

// Descriptions are full of innocent `{{ .Name }}`, so the text as a whole is never searched.
const HELM_ACTION =
  /\{\{-?\s*(\$?\.(Values|Release|Chart|Capabilities|Files)\b|(include|template|tpl|toYaml|if|with|range|end)\b)/;

export function helmError(at: Origin): CodegenError {
  const hint = "Run `helm template --include-crds CHART`, and give its output as the input.";
  return failure({ code: "helm-template", message: "still has Helm templating in it", at, hint });
}

/** Whether the line on which parsing failed, or the one before it, is a template's. */
export function isTemplated(text: string, offset: number): boolean {
  const start = text.lastIndexOf("\n", text.lastIndexOf("\n", offset - 1) - 1) + 1;
  const end = text.indexOf("\n", offset);
  return HELM_ACTION.test(text.slice(Math.max(start, offset - 200), Math.min(end < 0 ? Infinity : end, offset + 200)));
}

/** A template inside a string parses well, and would end up in the names of a CRD's files and types. */
export function hasTemplatedName(document: Json): boolean {
  if (!isObject(document) || document.kind !== "CustomResourceDefinition" || !isObject(document.spec)) return false;
  const { group, names, version, versions } = document.spec;
  const versionNames = isList(versions) ? versions.map((entry) => (isObject(entry) ? entry.name : null)) : [];
  return HELM_ACTION.test(JSON.stringify([group, names, version, versionNames]));
}
