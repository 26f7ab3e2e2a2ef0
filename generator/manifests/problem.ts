import type { Reason } from "../../templates/_runtime/validation/error.js";

/** One thing that is wrong, as `--output json` prints it. Text that is not known is empty. */
export interface Problem {
  readonly file: string;
  /** Counted from 1, like `column`. A problem with a whole file is at its start. */
  readonly line: number;
  readonly column: number;
  readonly apiVersion: string;
  readonly kind: string;
  readonly name: string;
  readonly field: string;
  /** The API server's reason, or one for a fault that is found before the server is asked. */
  readonly reason: Reason | "DuplicateField" | "UnknownKind" | "BadFile" | "NothingChecked";
  readonly message: string;
}

/** A problem before it has a place. Its path starts at the object. */
export interface Fault extends Pick<Problem, "field" | "reason" | "message"> {
  readonly path: readonly (string | number)[];
}

export interface Finding {
  readonly problem: Problem;
  /** The problem's line as it is written, unless it may hold a secret. */
  readonly source?: string | undefined;
}

export interface Tally {
  /** The objects that were judged. */
  checked: number;
  /** Of those, the ones that were judged as updates. */
  updates: number;
  /** The files that hold no manifest. */
  skippedFiles: number;
  /** The objects that `ignoreMissingSchemas` let through. */
  withoutSchema: number;
}
