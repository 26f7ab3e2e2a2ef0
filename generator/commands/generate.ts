import { checkTarget, toJob } from "../config/job.js";
import type { Target } from "../config/target.js";
import { generateAll } from "../pipeline/all-targets.js";
import { asCodegenError, type Diagnostic } from "../support/diagnostics.js";

/** Paths are relative to the output folder, with forward slashes. */
export interface Generated {
  /** Every generated file, whether or not it had to be written. */
  readonly files: readonly { readonly path: string; readonly text: string }[];
  /** The files that were missing or different. */
  readonly written: readonly string[];
  /** The files of an earlier run that are no longer generated. */
  readonly removed: readonly string[];
  readonly warnings: readonly Diagnostic[];
  readonly notes: readonly Diagnostic[];
}

/**
 * Does the job of the `codegen` command for one target, whose paths are relative to the working folder. It never prints
 * or exits.
 *
 * @throws {CodegenError} For a bad target, bad input, a failed write, or drift under `check`.
 */
export async function generate(target: Target): Promise<Generated> {
  try {
    const { plans, diagnostics } = await generateAll([toJob(checkTarget(target))]);
    return {
      files: plans.flatMap(({ files }) => files.map(({ path, text }) => ({ path, text }))),
      written: plans.flatMap(({ writes }) => writes.map(({ path }) => path)),
      removed: plans.flatMap(({ removals }) => removals),
      warnings: diagnostics.filter(({ severity }) => severity === "warning"),
      notes: diagnostics.filter(({ severity }) => severity === "note"),
    };
  } catch (error) {
    throw asCodegenError(error);
  }
}
