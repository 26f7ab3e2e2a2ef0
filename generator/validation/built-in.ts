import type { RuntimeName } from "./term.js";

export interface BuiltInCheck extends RuntimeName {
  /** Whether it also stands in for the schema's required fields and enums. */
  readonly isComplete: boolean;
}

/** The runtime's rules for a built-in kind, beyond its schema. */
export function builtInCheck(_group: string, _version: string, _kind: string): BuiltInCheck | undefined {
  return undefined;
}
