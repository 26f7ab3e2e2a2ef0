import { EMPTY_GRAPH, type Graph } from "../graph/graph.js";
import { buildGraph, parseInputs } from "../pipeline/build-graph.js";
import { ReferredFiles } from "../pipeline/skipping/referred-files.js";
import type { ReadRequest } from "../reading/request.js";
import type { Sources } from "../reading/sources/source.js";
import { isError, type Report, tapped } from "../support/diagnostics.js";
import type { SchemaSet } from "./job.js";

export type Read = (request: ReadRequest, report: Report) => Promise<Sources>;

/** The graph of one set of schemas. It is empty after an error. */
export async function readGraph(set: SchemaSet, read: Read, report: Report): Promise<Graph> {
  // An API of a cluster that is down matters only to its own objects, which then have no schema.
  const [note, found] = tapped(report);
  const hint = "Its kinds cannot be checked.";
  const sources = await read(set, (problem) =>
    note(problem.code === "api-unavailable" ? { ...problem, severity: "warning", hint } : problem),
  );
  const referred = new ReferredFiles([set], () => {});
  const inputs = await parseInputs({ ...sources, complete: !found.some(isError) }, set.options, report, referred.read);
  const graph = inputs && buildGraph(inputs, set.options, report);
  if (!graph) return EMPTY_GRAPH;
  // Only a download that has proved to be a schema is kept, never a proxy's login page.
  for (const { keep } of sources.schemas) keep?.();
  referred.keep();
  return graph;
}
