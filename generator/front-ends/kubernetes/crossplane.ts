import type { Document } from "../../reading/document.js";
import type { Report } from "../../support/diagnostics.js";
import { isList, isObject } from "../../support/json.js";

/** An XRD looks like a CRD, but Crossplane adds fields to the kinds that it makes from one. Its own schema is not theirs. */
export function warnOfXrds(documents: readonly Document[], report: Report): void {
  for (const { value, origin } of documents) {
    const objects = isObject(value) && isList(value.items) ? value.items : [value].flat();
    for (const { kind, metadata } of objects.filter(isObject)) {
      if (kind !== "CompositeResourceDefinition") continue;
      const name = isObject(metadata) && typeof metadata.name === "string" ? ` ${metadata.name}` : "";
      report({
        severity: "warning",
        code: "skipped-xrd",
        message: `the Crossplane XRD (CompositeResourceDefinition)${name} was skipped`,
        at: origin,
        hint: "Give the CRDs that Crossplane makes from it, with cluster: or `kubectl get crd -o yaml`.",
      });
    }
  }
}
