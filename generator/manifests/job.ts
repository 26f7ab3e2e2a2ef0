import type { Options } from "../config/options.js";
import type { ReadRequest } from "../reading/request.js";
import type { Diagnostic } from "../support/diagnostics.js";
import type { Finding, Tally } from "./problem.js";

// The package's declarations reach these, so they must need no types of Node's.

/** One set of schemas, such as a target of the config has. */
export interface SchemaSet extends ReadRequest {
  readonly options: Options;
}

export interface ManifestJob {
  readonly paths: readonly string[];
  readonly old: readonly string[];
  readonly schemas: readonly SchemaSet[];
  /** For the CRDs among the manifests. */
  readonly options: Options;
  readonly ignoreMissingSchemas: boolean;
}

export interface Verdict {
  readonly findings: readonly Finding[];
  readonly tally: Readonly<Tally>;
  /** What there is to say of the schemas and of `old`. After an error, nothing was judged. */
  readonly diagnostics: readonly Diagnostic[];
}
