import { resolve } from "node:path";
import type { Options } from "../config/options.js";
import { listFormats } from "../front-ends/formats.js";
import type { Inputs } from "../front-ends/front-end.js";
import { isSchema, readGraph, SCHEMAS } from "../front-ends/index.js";
import type { Graph } from "../graph/graph.js";
import { reportMissingRefs } from "../passes/common/missing-refs.js";
import { runPasses } from "../passes/index.js";
import type { Document } from "../reading/document.js";
import { parseSources } from "../reading/parsing/index.js";
import type { Source, Sources } from "../reading/sources/source.js";
import { groupBy } from "../support/collections.js";
import { type Diagnostic, isError, type Report, tapped } from "../support/diagnostics.js";
import { followReferences, type ReadReferred } from "./follow-references.js";

/** From the bytes of a target's inputs to documents. It gives nothing if any could not be read. */
export async function parseInputs(
  sources: Sources,
  options: Options,
  report: Report,
  read?: ReadReferred,
): Promise<Inputs | undefined> {
  const [note, found] = tapped(report);
  const parsed = await parseSources(sources.schemas, note, SCHEMAS);
  const schemas = sources.overlays?.length ? await overlaid(parsed, sources.overlays, note) : parsed;
  const inputs = {
    schemas,
    referred: read && (await followReferences(schemas, read)),
    docsFrom: await parseSources(sources.docsFrom, note, SCHEMAS),
  };
  emptyInputs(sources.schemas, inputs.schemas, found).forEach(note);
  if (sources.complete && !found.some(isError)) return inputs;
  // What could be read is still checked, so that one run shows every problem. It may well hold no types.
  reportGaps(
    readGraph(inputs, options, (problem) => problem.code !== "no-types" && report(problem)),
    options,
    report,
  );
  return undefined;
}

/** A chart's other resources, which no front-end reads, must not count as a match. */
async function overlaid(
  documents: readonly Document[],
  overlays: readonly Source[],
  report: Report,
): Promise<Document[]> {
  const { applyOverlays } = await import("../reading/overlays/index.js");
  const schemas = await applyOverlays(overlays, documents.filter(isSchema), report);
  return [...schemas, ...documents.filter((document) => !isSchema(document))];
}

/** From documents to the finished graph, through the front-ends and the passes. It gives nothing after an error. */
export function buildGraph(inputs: Inputs, options: Options, report: Report): Graph | undefined {
  const [note, found] = tapped(report);
  const read = readGraph(inputs, options, note);
  if (found.some(isError)) return reportGaps(read, options, report);
  const graph = runPasses(read, options, note);
  return found.some(isError) ? undefined : graph;
}

/** A run that has failed gets no passes. Where nothing is to be left out, it can still show its dangling references. */
function reportGaps(graph: Graph, options: Options, report: Report): undefined {
  if (options.include.length + options.exclude.length === 0) reportMissingRefs(graph, options, report);
  return undefined;
}

/** A folder or a glob may hold other files, but one that holds nothing else is a mistake, whatever the other inputs hold. */
function emptyInputs(
  sources: readonly Source[],
  documents: readonly Document[],
  found: readonly Diagnostic[],
): Diagnostic[] {
  const schemas = documents.filter(isSchema);
  const places = [...schemas.map(({ origin }) => origin), ...found.filter(isError).flatMap(({ at }) => at ?? [])];
  const accountedFor = new Set(places.map(({ file }) => resolve(file)));
  return [...groupBy(sources, ({ input }) => input)]
    .filter(([, files]) => !files.some(({ name, named }) => named || accountedFor.has(resolve(name))))
    .map(([file]) => ({
      severity: "error",
      code: "no-types",
      message: "none of its files holds a schema",
      at: { file },
      hint: `Give ${listFormats("or")}. A JSON Schema is read only if its own file is named.`,
    }));
}
