import type { Facade } from "../../graph/facade.js";
import type { Document } from "../../reading/document.js";
import { inside, type Report } from "../../support/diagnostics.js";
import { isList, isObject, type Json } from "../../support/json.js";
import { borrowDocs } from "./borrow-docs.js";
import { readFacade } from "./read-facade.js";
import { inReleaseOrder } from "./releases.js";

export function isJujuSchema(value: Json): boolean {
  return (
    isList(value) &&
    value.some((entry) => isObject(entry) && "Name" in entry && ("Schema" in entry || "Version" in entry))
  );
}

/** Every facade of every schema, oldest release first. */
export function readJuju(schemas: readonly Document[], docsFrom: readonly Document[], report: Report): Facade[] {
  const facades = readSchemas(schemas, report);
  if (docsFrom.length === 0) return facades;

  const lenders = docsFrom.filter(({ value }) => isJujuSchema(value));
  for (const document of docsFrom) {
    if (lenders.includes(document) || (!document.named && lenders.length > 0)) continue;
    report({
      severity: "error",
      code: "docs-from-not-juju",
      message: "descriptions can be borrowed only from a Juju facade schema, and this is not one",
      at: document.origin,
      hint: "Give --docs-from the schema.json of a release that has descriptions, such as 3.3.",
    });
  }
  if (lenders.length === 0) return facades;
  // Only its descriptions are used, so a fault in a lender's types is no reason to stop.
  const described = readSchemas(lenders, () => {});
  return borrowDocs(facades, described, report);
}

function readSchemas(documents: readonly Document[], report: Report): Facade[] {
  return inReleaseOrder(documents).flatMap(({ document: { value, origin }, release }) =>
    (isList(value) ? value : []).flatMap(
      (entry, index) => readFacade(entry, inside(origin, index), release, report) ?? [],
    ),
  );
}
