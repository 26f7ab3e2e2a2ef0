import { type CodegenError, failure, type Origin } from "../../support/diagnostics.js";

// Descriptions are full of innocent `{{ .Name }}`, so the text as a whole is never searched.
export const HELM_ACTION =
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
