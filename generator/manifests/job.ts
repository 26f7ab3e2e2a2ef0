import type { Options } from "../config/options.js";
import type { Release } from "../graph/release.js";
import type { ReadRequest } from "../reading/request.js";
import type { Counts, Finding } from "./problem.js";

// The package's declarations reach these, so they must need no types of Node's.

/** One set of schemas, such as a target of the config has. */
export interface SchemaSet extends ReadRequest {
  readonly options: Options;
}

export interface ManifestJob {
  readonly paths: readonly string[];
  readonly old: readonly string[];
  readonly schemas: readonly SchemaSet[];
  /** The release that the user asked for, if any. */
  readonly kubernetesVersion: string | undefined;
  readonly skip: readonly string[];
  readonly ignoreMissingSchemas: boolean;
  readonly failOnWarnings: boolean;
}

export interface Verdict {
  /** Whether the run passes. */
  readonly ok: boolean;
  /** Of the manifests in their order, and then of the schemas and of `old`. */
  readonly findings: readonly Finding[];
  readonly counts: Readonly<Counts>;
  readonly release: Release;
}
