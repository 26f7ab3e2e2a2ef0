import type { Job } from "../config/job.js";
import { sourceReader } from "../reading/sources/index.js";
import { groupBy } from "../support/collections.js";
import { attempt, CodegenError, type Diagnostic, isError, type Progress, tapped } from "../support/diagnostics.js";
import { OutputFolder, realLocation } from "../writing/output-folder.js";
import { claimPaths } from "../writing/overlaps.js";
import { reportMissingPackages } from "../writing/packages.js";
import { checkPermissions } from "../writing/permissions.js";
import { isSettled, noChanges, type Plan, planChanges } from "../writing/plan.js";
import { type Listeners, type Output, outputOf } from "./folder-output.js";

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
  listeners: Listeners = {},
): Promise<Outcome> {
  const [report, diagnostics] = tapped();
  const stopOnErrors = (): void => {
    if (diagnostics.some(isError)) throw new CodegenError(diagnostics);
  };

  // Targets that share a folder share its record, so they are kept or written together.
  const outputs: Output[] = [];
  const context = { ...listeners, read: sourceReader(), progress, report };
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
