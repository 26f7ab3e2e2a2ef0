import type { Options } from "../config/options.js";
import type { Graph } from "../graph/graph.js";
import type { Document } from "../reading/document.js";
import type { Diagnostic, Report } from "../support/diagnostics.js";

/** By `fileKey`, each file that is no input and that a document refers to, or why it could not be read. */
export type Referred = ReadonlyMap<string, Document | Diagnostic | undefined>;

export interface Inputs {
  readonly schemas: readonly Document[];
  /** Older Juju schemas, read only for their descriptions. */
  readonly docsFrom: readonly Document[];
  readonly referred?: Referred;
}

/** Reads one kind of document. */
export interface FrontEnd {
  /** A word that even the first lines of such a file have, so that a broken one is an error and is not skipped. */
  readonly marker: RegExp;
  readonly knows: (document: Document) => boolean;
  /** Its documents follow JSON Schema's ways: their YAML is 1.2, and their `$ref`s may lead to other files. */
  readonly isStandard?: boolean;
  /** Why a document that parsed is still unfit to be read. Its whole file is then left out. */
  readonly refuses?: (document: Document) => Diagnostic | undefined;
  /** Adds the documents that it knows to what the front-ends before it have read. */
  readonly read: (graph: Graph, inputs: Inputs, options: Options, report: Report) => Graph;
}
