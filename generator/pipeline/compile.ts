import type { Options } from "../config/options.js";
import { readGraph } from "../front-ends/index.js";
import { runPasses } from "../passes/index.js";
import type { Document } from "../reading/document.js";
import { type Diagnostic, isError, type Report } from "../support/diagnostics.js";
import type { OutputFile } from "../support/output-file.js";

export interface Inputs {
  readonly schemas: readonly Document[];
  /** Older Juju schemas, read only for their descriptions. */
  readonly docsFrom: readonly Document[];
}

export interface Compiled {
  /** Ordered by path, and empty if any diagnostic is an error. */
  readonly files: readonly OutputFile[];
  /** The npm packages that the files import. */
  readonly packages: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

/** From parsed documents to files in memory. It reads no input and writes nothing. */
export async function compile(inputs: Inputs, options: Options): Promise<Compiled> {
  const diagnostics: Diagnostic[] = [];
  const report: Report = (diagnostic) => diagnostics.push(diagnostic);
  const failed = (): boolean => diagnostics.some(isError);
  const failure: Compiled = { files: [], packages: [], diagnostics };

  const read = readGraph(inputs, options, report);
  if (failed()) return failure;
  const graph = runPasses(read, options, report);
  if (failed()) return failure;
  // Loading ts-morph is slow, and bad input should not wait for it.
  const { print } = await import("../back-ends/index.js");
  const printed = print(graph, options, report);
  return failed() ? failure : { ...printed, diagnostics };
}
