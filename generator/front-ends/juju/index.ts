import type { FacadeService } from "../../graph/facade.js";
import { byId } from "../../graph/graph.js";
import type { Document } from "../../reading/document.js";
import { inside, type Report } from "../../support/diagnostics.js";
import { isList, isObject } from "../../support/json.js";
import type { FrontEnd } from "../front-end.js";
import { borrowDocs } from "./borrow-docs.js";
import { readFacade, type ReadFacade } from "./read-facade.js";
import { inReleaseOrder } from "./releases.js";

/** Adds every facade of every schema, oldest release first. */
export const juju: FrontEnd = {
  marker: /(?<!\w)(Schema|AvailableTo)["']?\s*:|"Name"\s*:/,
  knows: isJujuSchema,
  read(graph, { schemas, docsFrom }, _options, report) {
    const read = readSchemas(schemas.filter(isJujuSchema), report);
    const facades = read.map(({ service }) => service);
    const lenders = readLenders(docsFrom, report);
    return {
      decls: byId([...graph.decls.values(), ...read.flatMap(({ decls }) => decls)]),
      services: [...graph.services, ...(lenders ? borrowDocs(facades, lenders, report) : facades)],
    };
  },
};

function isJujuSchema({ value }: Document): boolean {
  return (
    isList(value) &&
    value.some((entry) => isObject(entry) && "Name" in entry && ("Schema" in entry || "Version" in entry))
  );
}

function readLenders(docsFrom: readonly Document[], report: Report): FacadeService[] | undefined {
  const lenders = docsFrom.filter(isJujuSchema);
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
  // Only its descriptions are used, so a mistake in a lender's types is no reason to stop.
  return lenders.length > 0 ? readSchemas(lenders, () => {}).map(({ service }) => service) : undefined;
}

function readSchemas(documents: readonly Document[], report: Report): ReadFacade[] {
  const entries = inReleaseOrder(documents).flatMap(({ document: { value, origin }, release }) =>
    (isList(value) ? value : []).map((entry, index) => ({ value: entry, origin: inside(origin, index), release })),
  );
  return entries.flatMap((entry, copy) => readFacade(entry, copy, report) ?? []);
}
