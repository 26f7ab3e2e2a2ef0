import type { Report } from "../../diagnostics.js";
import type { Graph } from "../../graph/graph.js";
import type { DeclId } from "../../graph/type.js";
import type { Options } from "../../options.js";
import type { Module } from "../back-end.js";

/** Where a definition's model is printed. Both are safe to use in a path or in code. */
export interface Place {
  /** Such as `apps/v1/Deployment.ts`. A nested object shares the module of its root. */
  readonly module: string;
  /** An identifier that is unique in the module's folder. */
  readonly uniqueName: string;
}

export interface Schemas {
  readonly modules: readonly Module[];
  /** For each definition that has a class: the export that its constructor hands to `Model`. */
  readonly exports: ReadonlyMap<DeclId, { readonly module: string; readonly name: string }>;
}

export function printSchemas(
  _graph: Graph,
  _places: ReadonlyMap<DeclId, Place>,
  _options: Options,
  _report: Report,
): Schemas {
  return { modules: [], exports: new Map() };
}
