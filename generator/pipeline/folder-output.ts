import type { Job } from "../config/job.js";
import { keepDownloads, type Sources } from "../reading/sources/source.js";
import { CodegenError, type Diagnostic, isError, type Progress, type Report } from "../support/diagnostics.js";
import type { OutputFile } from "../support/output-file.js";
import { withAttributes } from "../writing/attributes.js";
import type { OutputFolder } from "../writing/output-folder.js";
import type { Plan } from "../writing/plan.js";
import { fingerprint } from "./skipping/fingerprint.js";
import { ReferredFiles } from "./skipping/referred-files.js";
import { recall, remembering } from "./skipping/results.js";
import type { Compiled } from "./stages.js";

export interface Listeners {
  /** Hears of each file that a document refers to, whether or not it is there. */
  readonly onReferred?: (name: string) => void;
  /** Is awaited before a folder's inputs are parsed, and so not at all if nothing has changed. */
  readonly onCompile?: () => Promise<void>;
}

interface Context extends Listeners {
  readonly read: (job: Job, report: Report) => Promise<Sources>;
  readonly progress: Progress;
  readonly report: Report;
}

/** What one output folder should hold. */
export interface Output {
  readonly folder: OutputFolder;
  readonly files: readonly OutputFile[];
  readonly packages: readonly string[];
  /** Whether to compare only. */
  readonly check: boolean;
  /** Whether the folder is known to hold these files already. */
  readonly intact: boolean;
  /** Lets the next run skip the work. */
  readonly remember?: (done: Plan) => void;
}

/** Reads the inputs of the targets that share a folder, and generates their files unless nothing has changed. */
export async function outputOf(
  jobs: readonly [Job, ...Job[]],
  folder: OutputFolder,
  context: Context,
): Promise<Output> {
  const { read, progress, report, onReferred = () => {} } = context;
  const check = jobs.some((job) => job.check);

  progress(`Reading the inputs for ${folder.name}`);
  const unread: Diagnostic[] = [];
  const work = new Map<Job, Sources>();
  for (const job of jobs) work.set(job, await read(job, (problem) => unread.push(problem)));

  const key = fingerprint(work);
  const referred = new ReferredFiles(jobs, onReferred);
  const recalled = unread.some(isError) ? undefined : await recall(folder, key, referred);
  if (!recalled) await context.onCompile?.();
  const result = recalled ?? (await compileAll(work, folder, progress, referred));
  const diagnostics = [...unread, ...result.diagnostics];
  if (diagnostics.some(isError)) throw new CodegenError(diagnostics);
  diagnostics.forEach(report);

  const output = { folder, files: result.files, packages: result.packages, check, intact: recalled !== undefined };
  if (check) return output;
  for (const sources of work.values()) keepDownloads(sources);
  referred.keep();
  const formatted = jobs.some((job) => job.format);
  return recalled ? output : { ...output, remember: await remembering(folder, key, result, formatted, referred.seen) };
}

async function compileAll(
  work: ReadonlyMap<Job, Sources>,
  folder: OutputFolder,
  progress: Progress,
  referred: ReferredFiles,
): Promise<Compiled> {
  const { runStages } = await import("./stages.js");
  const results: Compiled[] = [];
  for (const [job, sources] of work) results.push(await runStages(job, sources, progress, referred.read));
  return {
    files: withAttributes(
      results.flatMap(({ files }) => files),
      folder,
    ),
    packages: [...new Set(results.flatMap(({ packages }) => packages))],
    diagnostics: results.flatMap(({ diagnostics }) => diagnostics),
  };
}
