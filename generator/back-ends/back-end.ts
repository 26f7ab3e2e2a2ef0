import type { Report } from "../diagnostics.js";
import type { Graph } from "../graph/graph.js";
import type { Options } from "../options.js";

export interface OutputFile {
  /** Relative to the output folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

/** A printed file, with what it imports: paths in the output, ending in `.ts`, and npm specifiers. */
export interface Module extends OutputFile {
  readonly imports: readonly string[];
}

export type BackEnd = (graph: Graph, options: Options, report: Report) => Module[];
