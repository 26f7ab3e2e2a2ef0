import type { Origin } from "../support/diagnostics.js";
import type { Json } from "../support/json.js";

/** One parsed JSON or YAML document: a finite tree within the input limits. */
export interface Document {
  readonly value: Json;
  readonly origin: Origin;
  /** The URL that it came from, which its references start from. It is never shown. */
  readonly address?: string | undefined;
  /** Whether the user named its file. One that was only found in a folder may be no schema at all. */
  readonly named: boolean;
  /** The release that a `juju:` input asked for. */
  readonly jujuVersion?: string | undefined;
}
