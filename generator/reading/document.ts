import type { Origin } from "../support/diagnostics.js";
import type { Json } from "../support/json.js";

/** One parsed JSON or YAML document: a finite tree within the input limits. */
export interface Document {
  readonly value: Json;
  readonly origin: Origin;
  /** Whether the user named its file. One that was only found in a folder may be no schema at all. */
  readonly named: boolean;
  /** The release that a `juju:` input asked for. */
  readonly jujuVersion?: string | undefined;
}
