import { resolve } from "node:path";
import type { Job } from "../config/job.js";
import { isSchema, readGraph } from "../front-ends/index.js";
import type { Document } from "../reading/document.js";
import { parseSources } from "../reading/parsing/index.js";
import type { Source, Sources } from "../reading/sources/source.js";
import { groupBy } from "../support/collections.js";
import { attempt, type Diagnostic, isError, type Report } from "../support/diagnostics.js";
import { compile, type Compiled } from "./compile.js";
import type { Progress } from "./folder-output.js";

/**
 * From the bytes of one target's inputs to its finished files. Problems are returned and never thrown: this module is
 * bundled apart, with its own copy of `CodegenError`.
 */
export async function compileSources(job: Job, sources: Sources, progress: Progress): Promise<Compiled> {
  const diagnostics: Diagnostic[] = [];
  const report: Report = (diagnostic) => diagnostics.push(diagnostic);

  progress(`Parsing the inputs for ${job.out}`);
  const inputs = {
    schemas: await parseSources(sources.schemas, report),
    docsFrom: await parseSources(sources.docsFrom, report),
  };
  emptyInputs(sources.schemas, inputs.schemas, diagnostics).forEach(report);
  if (!sources.complete || diagnostics.some(isError)) {
    // What could be read is still checked, so that one run shows every problem. It may well hold no types.
    readGraph(inputs, job.options, (problem) => problem.code !== "no-types" && report(problem));
    return { files: [], packages: [], diagnostics };
  }

  progress(`Generating ${job.out}`);
  const { files, packages, diagnostics: found } = await compile(inputs, job.options);
  found.forEach(report);
  if (!job.format) return { files, packages, diagnostics };

  const { formatFiles } = await import("../writing/format.js");
  return { files: (await attempt(report, () => formatFiles(files, job.out, progress))) ?? [], packages, diagnostics };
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
      hint: "Name a folder with CustomResourceDefinitions, Kubernetes OpenAPI documents or Juju facade schemas.",
    }));
}
