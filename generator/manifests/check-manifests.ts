import { resolve } from "node:path";
import { DEFAULT_OPTIONS, type Options } from "../config/options.js";
import type { Decl } from "../graph/decl.js";
import { releaseOf } from "../graph/release.js";
import { decode } from "../reading/parsing/decode.js";
import { sourceReader } from "../reading/sources/index.js";
import type { Source } from "../reading/sources/source.js";
import { CodegenError, type Diagnostic, isError, type Progress, type Report } from "../support/diagnostics.js";
import { ManifestCrds } from "./crds.js";
import { EarlierObjects } from "./earlier.js";
import { kindMatcher, type Paths, splitPaths } from "./exclusions.js";
import { badFile, type ManifestFile, readManifestFile } from "./files.js";
import { Findings } from "./findings.js";
import type { ManifestJob, Verdict } from "./job.js";
import { type Context, judgeFile, reasonToSkip, skipFile } from "./judge.js";
import { Catalogue, kindsOf } from "./kinds.js";
import { isEncrypted, isForTools } from "./objects.js";
import { type Finding, ofFile } from "./problem.js";
import { crdWarnings, type Read, readGraph } from "./schemas.js";

/**
 * Reads the schemas and the manifests, and judges each object.
 *
 * @throws {CodegenError} If there is no schema, or the schemas or the old manifests cannot be read.
 */
export async function checkManifests(job: ManifestJob, progress: Progress): Promise<Verdict> {
  const ofSchemas: Diagnostic[] = [];
  const ofOld: Diagnostic[] = [];
  // Notes, and warnings of a module that is gone, are about generated code.
  const report: Report = (found) => found.severity !== "note" && !found.ifRemoved && ofSchemas.push(found);
  const read = sourceReader();

  progress("Reading the schemas");
  const sets = [];
  for (const set of job.schemas) sets.push({ ...set, ...(await readGraph(set, read, report)) });
  const earlier = await readEarlier(job.old, read, (found) => ofOld.push(found));
  if ([...ofSchemas, ...ofOld].some(isError)) throw new CodegenError([...ofSchemas, ...ofOld]);
  const release = releaseOf(job.kubernetesVersion, ...sets.map(({ graph }) => graph));
  const kubernetesVersion = `1.${release.minor}`;
  const catalogue = new Catalogue(release.minor);
  const inRelease = (options: Options): Options => ({
    ...options,
    kubernetesVersion: options.kubernetesVersion ?? kubernetesVersion,
  });
  const used = new Set<Decl>();
  for (const { graph, options } of sets) catalogue.add(kindsOf(graph, inRelease(options), report, used));

  progress("Reading the manifests");
  const paths = splitPaths(job.paths);
  const unread: Finding[] = [];
  const note: Report = (found) => (isError(found) ? unread.push(badFile(found)) : report(found));
  const { all, hidden } = await readPaths(paths, read, note);
  const findings = new Findings(
    all.map(({ name }) => name),
    (apiVersion, kind) => catalogue.find(apiVersion, kind) !== undefined,
  );
  const base = { catalogue, earlier, findings, options: { ...DEFAULT_OPTIONS, kubernetesVersion } };
  const crds = new ManifestCrds(base);
  const context: Context = {
    ...base,
    crds,
    excludesFile: paths.excludes,
    excludesKind: kindMatcher(job.skip),
    ignoreMissingSchemas: job.ignoreMissingSchemas,
    counts: { checked: 0, updates: 0 },
  };
  const sources = all.filter(({ name }) => !paths.excludes(name));
  for (const { name } of all) if (paths.excludes(name)) skipFile(name, "ExcludedFile", findings);
  for (const name of hidden) skipFile(name, paths.excludes(name) ? "ExcludedFile" : "Hidden", findings);
  const parsed = await readCrds(sources, context);
  // A file that cannot be parsed may hold the CRD, and then its syntax is the mistake to name.
  const hasNoCrd = crds.isEmpty && [...parsed.values()].every(({ broken }) => broken.length === 0);
  if (catalogue.isEmpty && hasNoCrd && sources.length > 0) throw new CodegenError([...ofSchemas, noSchema(job)]);
  for (const source of sources) {
    progress(`Checking ${source.name}`);
    judgeFile(parsed.get(source) ?? (await readManifestFile(source)), context);
  }

  for (const set of sets) (await crdWarnings(set, used, inRelease(set.options), ofSchemas)).forEach(report);
  const aboutSchemas = ofSchemas.filter(({ at }) => !at || !crds.covers(at.file));
  const found = [...unread, ...findings.all, ...aboutSchemas.map((said) => warningOf(said, "DoubtfulSchema"))];
  if (context.counts.checked === 0) found.push(...nothingChecked(all[0]?.input ?? "", found));
  // A mistake in the old files never fails a run, or else the change that mends it could not pass.
  const fails = ({ level, reason }: Finding): boolean =>
    level === "problem" || (level === "warning" && job.failOnWarnings && reason !== "BadOldFile");
  found.push(...ofOld.map((said) => warningOf(said, "BadOldFile")));
  return { ok: !found.some(fails), findings: found, counts: { ...context.counts, waived: findings.waived }, release };
}

/** Only the files that may hold a CRD are parsed ahead. The rest are parsed and dropped one by one. */
async function readCrds(sources: readonly Source[], context: Context): Promise<Map<Source, ManifestFile>> {
  const parsed = new Map<Source, ManifestFile>();
  for (const source of sources.filter(({ bytes }) => decode(bytes).includes("CustomResourceDefinition"))) {
    const file = await readManifestFile(source);
    parsed.set(source, file);
    for (const entry of file.entries) {
      const reason = reasonToSkip(entry, context);
      if (!reason || reason === "ExcludedKind") await context.crds.add(entry, reason !== undefined);
    }
  }
  return parsed;
}

/** What is left out is among the sources, to be named, but is no error if it cannot be read. */
async function readPaths(
  { included, excludes }: Paths,
  read: Read,
  report: Report,
): Promise<{ all: Source[]; hidden: string[] }> {
  const input = included.map((source) => ({ source, base: "." }));
  const note: Report = (found) => (found.at && excludes(found.at.file)) || report(found);
  const passedOver = new Map<string, string>();
  const onHidden = (name: string): void => void passedOver.set(resolve(name), name);
  // A manifest at a URL is fetched each time, and never kept.
  const { schemas } = await read({ input, docsFrom: [], baseUrl: "", refresh: true, onHidden }, note);
  // Paths may overlap, as a folder and a file in it do.
  const all = [...new Map(schemas.map((source) => [resolve(source.name), source])).values()];
  for (const path of included) passedOver.delete(resolve(path));
  for (const { name } of all) passedOver.delete(resolve(name));
  return { all, hidden: [...passedOver.values()].sort() };
}

async function readEarlier(old: readonly string[], read: Read, report: Report): Promise<EarlierObjects> {
  const earlier = new EarlierObjects();
  const paths = splitPaths(old);
  const hint = "Its objects are judged as if they were new.";
  const note: Report = (found) => report(found.code === "no-files" ? { ...found, severity: "warning", hint } : found);
  for (const source of (await readPaths(paths, read, note)).all) {
    if (paths.excludes(source.name)) continue;
    const { entries, broken } = await readManifestFile(source);
    for (const entry of entries) if (!isForTools(entry) && !isEncrypted(entry)) earlier.add(entry);
    for (const { error } of broken) report({ ...error, severity: "warning", code: "bad-old-file", hint });
  }
  return earlier;
}

function warningOf(diagnostic: Diagnostic, reason: "DoubtfulSchema" | "BadOldFile"): Finding {
  return { ...ofFile({ level: "warning", reason, diagnostic }, diagnostic), field: diagnostic.at?.pointer ?? "" };
}

function noSchema({ paths, schemas }: ManifestJob): Diagnostic {
  const words = paths.map((path) => (/^[\w@%+=:,./-]+$/.test(path) && !path.includes("://") ? path : "PATH"));
  const why = schemas.length > 0 ? "the schemas define no Kubernetes kind" : "neither --schema nor a config gives one";
  return {
    severity: "error",
    code: "no-schema",
    message: `there is no schema to check against: ${why}, and there is no CRD among the manifests`,
    hint: `Run: codegen validate ${[...new Set(words)].join(" ")} --schema k8s:1.34.3`,
  };
}

/** Nobody can check what SOPS encrypted without the key, so a run that has only that does not fail. */
function nothingChecked(file: string, found: readonly Finding[]): Finding[] {
  const has = (start: string): boolean => found.some(({ reason }) => reason.startsWith(start));
  if (has("Encrypted") || found.some(({ level }) => level === "problem")) return [];
  const others = has("Excluded") ? "all was left out" : "no manifest was found";
  const message = `nothing was checked, as ${has("UnknownKind") ? "no object has a schema. Give one with --schema" : others}`;
  return [ofFile({ level: "problem", reason: "NothingChecked" }, { at: { file }, message })];
}
