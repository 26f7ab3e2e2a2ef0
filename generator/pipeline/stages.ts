import type { Printed } from "../back-ends/index.js";
import type { Job } from "../config/job.js";
import type { Options } from "../config/options.js";
import type { Inputs } from "../front-ends/front-end.js";
import { isAboutSoundGlob, type Sources } from "../reading/sources/source.js";
import { attempt, type Diagnostic, isError, type Progress, tapped } from "../support/diagnostics.js";
import { buildGraph, parseInputs } from "./build-graph.js";
import type { ReadReferred } from "./follow-references.js";
import { sumUp } from "./sum-up.js";

/** There are no files if any diagnostic is an error. */
export interface Compiled extends Printed {
  readonly diagnostics: readonly Diagnostic[];
}

const NOTHING: Printed = { files: [], packages: [] };

/** Every stage between reading and writing: from the bytes of one target's inputs to its finished files. */
export async function runStages(job: Job, sources: Sources, progress: Progress, read: ReadReferred): Promise<Compiled> {
  const [report, diagnostics] = tapped();
  progress(`Parsing the inputs for ${job.out}`);
  const inputs = await parseInputs(sources, job.options, report, read);
  if (!inputs) return { ...NOTHING, diagnostics };

  progress(`Generating ${job.out}`);
  const { files, packages, diagnostics: found } = await compile(inputs, job.options);
  found.filter((problem) => !isAboutSoundGlob(problem, sources)).forEach(report);
  if (!job.format) return { files, packages, diagnostics };

  const { formatFiles } = await import("../writing/format.js");
  return { files: (await attempt(report, () => formatFiles(files, job.out, progress))) ?? [], packages, diagnostics };
}

/** From documents to files in memory. It reads no input and writes nothing. */
export async function compile(inputs: Inputs, options: Options): Promise<Compiled> {
  const [report, diagnostics] = tapped();
  const graph = buildGraph(inputs, options, report);
  // Loading ts-morph is slow, and bad input should not wait for it.
  const printed = graph && (await import("../back-ends/index.js")).printGraph(graph, options, report);
  if (graph && [...graph.decls.values()].some(({ dialect }) => dialect === "custom" || dialect === "unpruned")) {
    const { definitionWarnings } = await import("../definitions/warnings.js");
    definitionWarnings(inputs.schemas, graph, options, diagnostics).forEach(report);
  }
  return { ...(printed && !diagnostics.some(isError) ? printed : NOTHING), diagnostics: sumUp(diagnostics) };
}
