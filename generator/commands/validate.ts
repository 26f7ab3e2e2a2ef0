import { badSetting, type Job, toJob, unknownKey } from "../config/job.js";
import { SETTINGS } from "../config/settings.js";
import { GLOBS, type Input, INPUTS, TEXT, TOGGLE, type Values } from "../config/values.js";
import type { ManifestJob, Verdict } from "../manifests/job.js";
import { isExclusion } from "../manifests/paths.js";
import type { Counts, Finding, Lists, ManifestWarning, Skipped } from "../manifests/problem.js";
import { listsOf, remarkOf } from "../manifests/problem.js";
import { kindOf } from "../reading/sources/input-kind.js";
import { asCodegenError, CodegenError, type Diagnostic, type Progress } from "../support/diagnostics.js";
import { isObject } from "../support/json.js";

/** The flags of `codegen validate`, in camel case. Paths are relative to the working folder. */
export interface ValidateOptions {
  /** The manifests: files, folders, globs, URLs, or `-` for standard input. One that starts with `!` leaves files out. */
  readonly paths: string | readonly string[];
  /** Any inputs that `generate` takes. Without them, those of the config's targets are used. */
  readonly schema?: Input | readonly Input[] | undefined;
  /** The manifests that were applied before. An object that is among them is judged as an update. */
  readonly old?: string | readonly string[] | undefined;
  /** Whether to skip and name a custom resource that has no schema. @default false */
  readonly ignoreMissingSchemas?: boolean | undefined;
  /** The kinds and groups to leave out, as globs like those of `include`. */
  readonly skip?: string | readonly string[] | undefined;
  /** Whether a warning makes `ok` false. @default false */
  readonly failOnWarnings?: boolean | undefined;
  /** The config to take the schemas from, in place of the nearest one. */
  readonly config?: string | undefined;
  /** The release whose verdicts to give, in place of the one that the schemas state. */
  readonly kubernetesVersion?: string | undefined;
  /** Where a `k8s:` schema is downloaded from. @default "https://raw.githubusercontent.com" */
  readonly baseUrl?: string | undefined;
  /** Whether to download again a schema that is already cached. @default false */
  readonly refresh?: boolean | undefined;
}

export interface Validated extends Readonly<Counts>, Lists {
  /** Whether the command would give status 0. */
  readonly ok: boolean;
  /** Each is also a `Diagnostic`. One about an object has its `reason` as its `code`. */
  readonly warnings: readonly (ManifestWarning & Diagnostic)[];
  /** The files that hold no manifest. */
  readonly skippedFiles: number;
  /** The objects that were let through with no schema. */
  readonly withoutSchema: number;
  /** The release whose verdicts were given, such as `1.34`. */
  readonly kubernetesVersion: string;
}

const PATHS = { ...GLOBS, expected: "a path or a list of paths" };

export const VALIDATE_VALUES: Readonly<Record<keyof ValidateOptions, Values<unknown>>> = {
  paths: PATHS,
  schema: INPUTS,
  old: PATHS,
  ignoreMissingSchemas: TOGGLE,
  skip: GLOBS,
  failOnWarnings: TOGGLE,
  config: TEXT,
  kubernetesVersion: SETTINGS.kubernetesVersion.values,
  baseUrl: SETTINGS.baseUrl.values,
  refresh: TOGGLE,
};

function checkOptions(options: unknown): void {
  const given = isObject(options) ? options : {};
  const known = new Map(Object.entries(VALIDATE_VALUES));
  const problems = Object.entries(given).flatMap(([key, value]) => {
    const values = known.get(key);
    if (!values) return [unknownKey(key, [...known.keys()])];
    return value === undefined || values.accepts(value) ? [] : [badSetting(`"${key}" must be ${values.expected}`)];
  });
  if ([given.paths ?? []].flat().every((path) => isExclusion(String(path))))
    problems.push(
      badSetting("no manifests were given", undefined, "Name a file, a folder or a glob, or - for standard input."),
    );
  if (given.schema !== undefined && given.config !== undefined)
    problems.push(badSetting("the schemas come from --schema or from --config, and both were given"));
  if (problems.length > 0) throw new CodegenError(problems);
}

async function targetsOf({ schema, config, kubernetesVersion, baseUrl, refresh }: ValidateOptions): Promise<Job[]> {
  const given = Object.entries({ kubernetesVersion, baseUrl, refresh }).filter(([, value]) => value !== undefined);
  const flags = Object.fromEntries(given);
  if (schema !== undefined) return [toJob({ ...flags, input: schema, out: "." })];
  const { configJobs, loadConfig } = await import("../config/config-file.js");
  try {
    return configJobs(await loadConfig(config), flags);
  } catch (error) {
    // The CRDs among the manifests may be all that is needed.
    if (asCodegenError(error).diagnostics[0]?.code === "no-config") return [];
    throw error;
  }
}

/** @throws {CodegenError} For bad options or a bad config. */
export async function toManifestJob(options: ValidateOptions): Promise<ManifestJob> {
  checkOptions(options);
  const [paths, old] = [[options.paths].flat(), [options.old ?? []].flat()];
  const schemas = (await targetsOf(options))
    .map((job) => ({
      ...job,
      input: job.input.filter(({ source }) => !source.startsWith("juju:")),
      docsFrom: [],
      // A manifest is checked whether or not its kind is generated.
      options: { ...job.options, include: [], exclude: [] },
    }))
    .filter(({ input }) => input.length > 0);

  const readers = [paths, old, schemas.flatMap(({ input }) => input.map(({ source }) => source))];
  if (readers.filter((sources) => sources.some((source) => kindOf(source) === "stdin")).length > 1) {
    const message = "standard input can hold only one of the manifests, the old manifests and the schemas";
    throw new CodegenError([badSetting(message, undefined, "CRDs among the manifests count without --schema.")]);
  }
  const { kubernetesVersion } = schemas.find((set) => set.options.kubernetesVersion)?.options ?? options;
  const { skip = [], ignoreMissingSchemas = false, failOnWarnings = false } = options;
  return { paths, old, schemas, kubernetesVersion, skip: [skip].flat(), ignoreMissingSchemas, failOnWarnings };
}

/** @throws {CodegenError} If the schemas or the old manifests cannot be read. */
export async function validateAll(job: ManifestJob, progress: Progress = () => {}): Promise<Verdict> {
  return (await import("../manifests/check-manifests.js")).checkManifests(job, progress);
}

function warningsOf(findings: readonly Finding[]): Validated["warnings"] {
  return findings.flatMap((found) => {
    if (found.level !== "warning") return [];
    const { file, line, column, reason, diagnostic } = found;
    return [{ ...remarkOf(found), severity: "warning", code: reason, at: { file, line, column }, ...diagnostic }];
  });
}

/**
 * Does the job of `codegen validate`. What is wrong with the manifests is returned. It never prints or exits.
 *
 * @throws {CodegenError} For bad options, a bad config, or schemas that are missing or cannot be read.
 */
export async function validate(options: ValidateOptions): Promise<Validated> {
  try {
    const { ok, findings, counts, release } = await validateAll(await toManifestJob(options));
    const lists = { ...listsOf(findings), warnings: warningsOf(findings) };
    const count = (why: Skipped["reason"]): number => lists.skipped.filter(({ reason }) => reason === why).length;
    const skips = { skippedFiles: count("NoManifest"), withoutSchema: count("UnknownKind") };
    return { ok, ...counts, ...skips, ...lists, kubernetesVersion: `1.${release.minor}` };
  } catch (error) {
    throw asCodegenError(error);
  }
}
