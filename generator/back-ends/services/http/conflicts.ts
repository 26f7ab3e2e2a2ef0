import type { Options } from "../../../config/options.js";
import type { Diagnostic } from "../../../support/diagnostics.js";

/** The options that would do nothing, or less than they say, beside the others. */
export function conflictsIn({ operations, functions, validateReplies, emit, int64 }: Options): Diagnostic[] {
  const code = "conflicting-options";
  const flags = [...(functions ? ["--functions"] : []), ...(validateReplies ? ["--validate-replies"] : [])];
  if (!operations) {
    const hint = "Add --operations.";
    return flags.map((flag) => ({
      severity: "error",
      code,
      message: `${flag} is about operations, and none are generated`,
      hint,
    }));
  }
  if (emit !== "interfaces") return [];
  const hint = "Leave out one of the two.";
  const rounds = "with --emit interfaces, openapi-fetch gives a number where --int64 bigint promises a bigint";
  return [
    ...flags.map((flag): Diagnostic => ({
      severity: "error",
      code,
      message: `${flag} needs code, and --emit interfaces writes only types`,
      hint,
    })),
    ...(int64 === "bigint" ? [{ severity: "warning", code, message: rounds, hint } as const] : []),
  ];
}
