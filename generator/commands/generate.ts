import { checkTarget, toJob, type Job } from "../config/job.js";
import type { Target } from "../config/target.js";
import { type Output, outputOf } from "../pipeline/folder-output.js";
import { sourceReader } from "../reading/sources/index.js";
import { groupBy } from "../support/collections.js";
import {
  asCodegenError,
  attempt,
  CodegenError,
  type Diagnostic,
  isError,
  type Progress,
  tapped,
} from "../support/diagnostics.js";
import { OutputFolder, realLocation } from "../writing/output-folder.js";
import { claimPaths } from "../writing/overlaps.js";
import { reportMissingPackages } from "../writing/packages.js";
import { checkPermissions } from "../writing/permissions.js";
import { isSettled, noChanges, type Plan, planChanges } from "../writing/plan.js";

export interface Outcome {
  /** What was done to each output folder. */
  readonly plans: readonly Plan[];
  /** Warnings and notes. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Generates every target in memory and then, if none has failed, writes them. Otherwise it throws all problems. */
export async function generateAll(
  jobs: readonly Job[],
  progress: Progress = () => {},
  onReferred: (name: string) => void = () => {},
): Promise<Outcome> {
  const [report, diagnostics] = tapped();
  const stopOnErrors = (): void => {
    if (diagnostics.some(isError)) throw new CodegenError(diagnostics);
  };

  // Targets that share a folder share its record, so they are kept or written together.
  const outputs: Output[] = [];
  const context = { read: sourceReader(), progress, onReferred, report };
  for (const sharing of groupBy(jobs, ({ out }) => realLocation(out)).values()) {
    const output = await attempt(report, () => outputOf(sharing, new OutputFolder(sharing[0].out), context));
    if (output) outputs.push(output);
  }

  const isClaimed = claimPaths(outputs, report);
  const plans = new Map<Output, Plan>();
  for (const output of outputs) {
    const { folder, files, packages, check, intact } = output;
    reportMissingPackages(packages, folder, report);
    const plan = intact
      ? noChanges(folder, files)
      : await attempt(report, () => planChanges(folder, files, isClaimed, check));
    if (!plan) continue;
    plans.set(output, plan);
    plan.warnings.forEach(report);
    if (check && !isSettled(plan)) (await import("../writing/drift.js")).reportDrift(plan, report);
    if (!check) await attempt(report, () => checkPermissions(plan));
  }
  stopOnErrors();

  const done: Plan[] = [];
  for (const [{ folder, files, check, remember }, planned] of plans) {
    let plan = planned;
    if (!check && (!isSettled(plan) || folder.stagingFolders().length > 0)) {
      progress(`Writing ${folder.name}`);
      const { write } = await import("../writing/write.js");
      plan = (await attempt(report, () => write(folder.name, files, isClaimed))) ?? plan;
      stopOnErrors();
    }
    remember?.(plan);
    done.push(plan);
  }
  const removed = done.flatMap(({ removals }) => removals);
  const applies = ({ ifRemoved }: Diagnostic): boolean =>
    ifRemoved === undefined || removed.some((path) => path === `${ifRemoved}.ts` || path.startsWith(`${ifRemoved}/`));
  return { plans: done, diagnostics: diagnostics.filter(applies) };
}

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
