import type { Place } from "../error.js";

/** The server gives a warning no reason. These are ours: for a version of a kind, for a field, and for anything else. */
export type WarningReason = "DeprecatedVersion" | "DeprecatedField" | "DoubtfulValue";

/** Something that the server accepts and warns of. It has the members of a cause. */
export interface Warning extends Place {
  readonly reason: WarningReason;
  readonly message: string;
}
