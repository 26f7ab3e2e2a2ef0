import type { Options } from "../config/options.js";
import type { Decl } from "../graph/decl.js";
import { EMPTY_GRAPH, tableOf, type Graph } from "../graph/graph.js";
import { buildGraph, parseInputs } from "../pipeline/build-graph.js";
import { ReferredFiles } from "../pipeline/skipping/referred-files.js";
import type { Document } from "../reading/document.js";
import type { ReadRequest } from "../reading/request.js";
import type { Sources } from "../reading/sources/source.js";
import { type Diagnostic, isError, type Report, tapped } from "../support/diagnostics.js";
import type { SchemaSet } from "./job.js";

export type Read = (request: ReadRequest, report: Report) => Promise<Sources>;

interface Schemas {
  readonly graph: Graph;
  readonly documents: readonly Document[];
}

/** The graph of one set of schemas. It is empty after an error. */
export async function readGraph(set: SchemaSet, read: Read, report: Report): Promise<Schemas> {
  // An API of a cluster that is down matters only to its own objects, which then have no schema.
  const [note, found] = tapped(report);
  const hint = "Its kinds cannot be checked.";
  const sources = await read(set, (problem) =>
    note(problem.code === "api-unavailable" ? { ...problem, severity: "warning", hint } : problem),
  );
  const referred = new ReferredFiles([set], () => {});
  const inputs = await parseInputs({ ...sources, complete: !found.some(isError) }, set.options, report, referred.read);
  const graph = inputs && buildGraph(inputs, set.options, report);
  if (!graph) return { graph: EMPTY_GRAPH, documents: [] };
  // Only a download that has proved to be a schema is kept, never a proxy's login page.
  for (const { keep } of sources.schemas) keep?.();
  referred.keep();
  return { graph, documents: inputs.schemas };
}

/** Warns of mistakes in the CRDs that objects were judged by, since a rule with one may pass anything. */
export async function crdWarnings(
  { graph, documents }: Schemas,
  used: ReadonlySet<Decl>,
  options: Options,
  given: readonly Diagnostic[],
): Promise<Diagnostic[]> {
  const kinds = [...used].filter((decl) => decl.dialect === "custom" && graph.decls.get(decl.id) === decl);
  if (kinds.length === 0) return [];
  const { definitionWarnings } = await import("../definitions/warnings.js");
  const published = kinds.filter(({ origin }) => origin.pointer?.startsWith("/definitions/")).map(lossWarning);
  return [...published, ...definitionWarnings(documents, { ...graph, decls: tableOf(kinds) }, options, given)];
}

function lossWarning({ name, origin }: Decl): Diagnostic {
  return {
    severity: "warning",
    code: "DoubtfulSchema",
    at: origin,
    message: `OpenAPI 2 leaves out the defaults, nulls and alternatives of ${name}, so the verdicts on it may be wrong`,
    hint: "Give its CRD too, or use cluster: as the schema.",
  };
}
