import { resolve } from "node:path";
import { decode } from "../reading/parsing/decode.js";
import { sourceReader } from "../reading/sources/index.js";
import type { Source } from "../reading/sources/source.js";
import { type Diagnostic, isError, type Progress, type Report } from "../support/diagnostics.js";
import { EarlierObjects } from "./earlier.js";
import { badFile, type ManifestFile, readManifestFile } from "./files.js";
import type { ManifestJob, Verdict } from "./job.js";
import { judgeFile } from "./judge.js";
import { Catalogue } from "./kinds.js";
import type { Finding, Tally } from "./problem.js";
import { ManifestCrds, type Read, readKinds } from "./schemas.js";

/** Reads the schemas and the manifests, and judges each object. It is bundled apart, so it returns its errors. */
export async function checkManifests(job: ManifestJob, progress: Progress): Promise<Verdict> {
  const diagnostics: Diagnostic[] = [];
  // Notes, and warnings of a module that is gone, are about generated code.
  const report: Report = (found) => found.severity !== "note" && !found.ifRemoved && diagnostics.push(found);
  const findings: Finding[] = [];
  const tally: Tally = { checked: 0, updates: 0, skippedFiles: 0, withoutSchema: 0 };
  const verdict = { findings, tally, diagnostics };
  const read = sourceReader();

  progress("Reading the schemas");
  const catalogue = new Catalogue();
  for (const set of job.schemas) catalogue.add(await readKinds(set, read, report));
  const earlier = await readEarlier(job.old, read, report);
  if (diagnostics.some(isError)) return verdict;

  progress("Reading the manifests");
  const sources = await readPaths(job.paths, read, (found) =>
    isError(found) ? findings.push(badFile(found)) : report(found),
  );
  // Only the files that may hold a CRD are parsed ahead. The rest are parsed and dropped one by one.
  const crds = new ManifestCrds(job.options, catalogue, report);
  const parsed = new Map<Source, ManifestFile>();
  for (const source of sources.filter(({ bytes }) => decode(bytes).includes("CustomResourceDefinition"))) {
    const file = await readManifestFile(source);
    parsed.set(source, file);
    for (const entry of file.entries) crds.add(entry, file.name);
  }
  if (catalogue.isEmpty && crds.isEmpty && sources.length > 0) {
    report(noSchema(job));
    return verdict;
  }

  const context = { catalogue, crds, earlier, tally, ignoreMissingSchemas: job.ignoreMissingSchemas };
  for (const source of sources) {
    progress(`Checking ${source.name}`);
    for (const finding of judgeFile(parsed.get(source) ?? (await readManifestFile(source)), context))
      findings.push(finding);
  }
  if (tally.checked === 0 && findings.length === 0) findings.push(nothingChecked(sources[0]?.input ?? "", tally));
  return verdict;
}

async function readPaths(paths: readonly string[], read: Read, report: Report): Promise<Source[]> {
  const input = paths.map((source) => ({ source, base: "." }));
  // A manifest at a URL is fetched each time, and never kept.
  const { schemas } = await read({ input, docsFrom: [], baseUrl: "", refresh: true }, report);
  // Paths may overlap, as a folder and a file in it do.
  return [...new Map(schemas.map((source) => [resolve(source.name), source])).values()];
}

/** A fault in the old files only warns, or else the change that mends it could never pass. */
async function readEarlier(paths: readonly string[], read: Read, report: Report): Promise<EarlierObjects> {
  const earlier = new EarlierObjects();
  const hint = "Its objects are judged as if they were new.";
  const note: Report = (found) => report(found.code === "no-files" ? { ...found, severity: "warning", hint } : found);
  for (const source of await readPaths(paths, read, note)) {
    const { name, entries, broken } = await readManifestFile(source);
    for (const entry of entries) earlier.add(entry, name);
    for (const { file, line, column, message } of broken.map(({ problem }) => problem))
      report({ severity: "warning", code: "bad-old-file", at: { file, line, column }, message, hint });
  }
  return earlier;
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

function nothingChecked(file: string, { withoutSchema }: Tally): Finding {
  const why = withoutSchema > 0 ? "no object has a schema. Give one with --schema" : "no manifest was found";
  const { problem } = badFile({ code: "nothing-checked", at: { file }, message: `nothing was checked, as ${why}` });
  return { problem: { ...problem, reason: "NothingChecked" } };
}
