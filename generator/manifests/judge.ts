import type { JsonObject } from "../support/json.js";
import type { ManifestCrds } from "./crds.js";
import { type EarlierObjects, unlessNeverApplied } from "./earlier.js";
import { badFile, type ManifestFile } from "./files.js";
import { type Findings, lineIn, startOf } from "./findings.js";
import type { Catalogue, Kind } from "./kinds.js";
import { asJudged, type Entry, fileOf, identityOf, isEncrypted, isForTools, isMapOfManifests } from "./objects.js";
import { isProblem, type Note, ofFile, type Problem, type Skipped } from "./problem.js";
import { judgeAround } from "./waivers.js";

export interface Context {
  readonly excludesFile: (file: string) => boolean;
  readonly excludesKind: (entry: Entry) => boolean;
  readonly catalogue: Catalogue;
  readonly crds: ManifestCrds;
  readonly earlier: EarlierObjects;
  readonly ignoreMissingSchemas: boolean;
  readonly findings: Findings;
  readonly counts: { checked: number; updates: number };
}

const WHY_SKIPPED: Readonly<Record<Skipped["reason"], string>> = {
  UnknownKind: "there is no schema for its kind and version",
  ExcludedKind: "--skip leaves it out",
  ExcludedFile: "a path with ! leaves it out",
  Encrypted: "SOPS encrypted it",
  NotApplied: "it is meant for a tool, and is not applied",
  NoManifest: "it holds no manifest",
  PartlyChecked: "some of its rules need the value that was waived",
  Hidden: "it is hidden, so it is read only if you name it",
};

export function skipFile(file: string, reason: Skipped["reason"], findings: Findings): void {
  findings.add(ofFile({ level: "skipped", reason }, { at: { file }, message: WHY_SKIPPED[reason] }));
}

/** Why an object is left alone, whatever its schema says. */
export function reasonToSkip(entry: Entry, { excludesFile, excludesKind }: Context): Skipped["reason"] | undefined {
  if (entry.part.template && excludesFile(entry.part.template.file)) return "ExcludedFile";
  if (isForTools(entry)) return "NotApplied";
  if (entry.kind && excludesKind(entry)) return "ExcludedKind";
  return isEncrypted(entry) ? "Encrypted" : undefined;
}

/** Adds all that there is to say of a file to the findings. */
export function judgeFile({ name, entries, broken }: ManifestFile, context: Context): void {
  const { catalogue, findings } = context;
  if (entries.length === 0 && broken.length === 0) skipFile(name, "NoManifest", findings);
  for (const { error, part } of broken) {
    if (part?.template && context.excludesFile(part.template.file))
      skipFile(part.template.file, "ExcludedFile", findings);
    else findings.add(badFile(error), part);
  }
  const seen = new Map<string, Entry>();
  for (const entry of entries) {
    const reason = reasonToSkip(entry, context);
    if (reason) {
      findings.addNotes(entry, [skipped(reason)]);
      continue;
    }
    findings.addDuplicateKeys(entry);
    judgeObject(entry, context);
    const identity = identityOf(entry, catalogue.find(entry.apiVersion, entry.kind)?.isClusterScoped ?? false);
    const first = identity && seen.get(identity);
    if (first) findings.addNotes(entry, [duplicateOf(first)]);
    else if (identity) seen.set(identity, entry);
  }
}

function judgeObject(entry: Entry, context: Context): void {
  const { catalogue, crds, earlier, findings, counts } = context;
  const { value, apiVersion, kind } = entry;
  if (!value || !apiVersion || !kind || kind === "List") return void findings.addNotes(entry, misshapen(entry));
  if (entry.path.length > 2) findings.addNotes(entry, [problem("", "BadRequest", "kubectl takes no List in a List")]);

  const known = catalogue.find(apiVersion, kind);
  const ofCrd = crds.problemsOf(entry);
  // With no schema for CRDs at all, a CRD is checked by the rules for CRDs alone.
  if (!known && !(ofCrd && !catalogue.has(kind))) {
    findings.addNotes(entry, ofCrd ?? []);
    return withoutSchema(entry, context);
  }
  counts.checked++;
  const old = earlier.find(entry, known?.isClusterScoped ?? true);
  if (old) counts.updates++;
  if (!ofCrd) return known && judgeByKind(entry, known, old, findings);
  findings.addNotes(entry, withOwnRules(known?.judge(value, old) ?? [], ofCrd, apiVersion.endsWith("/v1")));
  // The rules for CRDs stop at a value of the wrong type, but not at a bad certificate.
  const stops = ({ reason, path }: Note): boolean => reason === "BadRequest" && path.at(-1) !== "caBundle";
  if (ofCrd.some((note) => stops(note) && findings.waives(entry, note)))
    findings.addNotes(entry, [skipped("PartlyChecked")]);
}

function judgeByKind(entry: Entry, kind: Kind, old: JsonObject | undefined, findings: Findings): void {
  const value = asJudged(entry);
  const stands = (note: Note): boolean => isProblem(note) && !findings.waives(entry, note);
  let hasRunRules = true;
  // This is a create, since an update would bear with a placeholder that the old manifest has too.
  const ofCreate = entry.part.mayHaveWaiver ? kind.judge(value, undefined, () => (hasRunRules = false)) : undefined;
  const first = ofCreate?.filter(isProblem) ?? [];
  if (!hasRunRules && !first.some(stands)) {
    const paths = first.map(({ path }) => path);
    const { notes, isComplete } = judgeAround(paths, kind, value, old);
    return void findings.addNotes(entry, [...first, ...notes, ...(isComplete ? [] : [skipped("PartlyChecked")])]);
  }
  const notes = old ? unlessNeverApplied(kind.judge(value, old), kind, value, old) : (ofCreate ?? kind.judge(value));
  // The server gives no other warning of an object that it refuses.
  const isSaid = (note: Note): boolean => isProblem(note) || note.reason === "DeprecatedVersion";
  findings.addNotes(entry, notes.some(stands) ? notes.filter(isSaid) : notes);
}

/** The rules for CRDs have the last word on a field. Only they know which keys of a v1 CRD may be missing or unknown. */
function withOwnRules(ofSchema: readonly Note[], ofRules: readonly Note[], isV1: boolean): Note[] {
  const covered = new Set(ofRules.map(({ path }) => JSON.stringify(path)));
  const isOpen = ({ path, reason }: Note): boolean =>
    !covered.has(JSON.stringify(path)) &&
    !(isV1 && (reason === "FieldValueRequired" || path.includes("openAPIV3Schema")));
  return [...ofSchema.filter(isOpen), ...ofRules];
}

function withoutSchema(entry: Entry, { catalogue, findings, ignoreMissingSchemas }: Context): void {
  const { field, message, proof } = catalogue.absenceOf(entry.apiVersion, entry.kind);
  if (!ignoreMissingSchemas || proof === "no-such-kind") {
    const unknown = problem(field, "UnknownKind", message);
    findings.addNotes(entry, [unknown]);
    if (!findings.waives(entry, unknown)) return;
  } else if (proof)
    findings.addNotes(entry, [{ level: "warning", reason: "UnknownVersion", field, path: [field], message }]);
  findings.addNotes(entry, [skipped("UnknownKind")]);
}

function problem(field: string, reason: Problem["reason"], message: string): Note {
  return { level: "problem", reason, field, path: field ? [field] : [], message };
}

function skipped(reason: Skipped["reason"]): Note {
  return { level: "skipped", reason, field: "", path: [], message: WHY_SKIPPED[reason] };
}

function duplicateOf(first: Entry): Note {
  const place = `${fileOf(first)}:${lineIn(first.part, startOf(first).line)}`;
  const message = `the same object is also at ${place}, and the last one replaces the others`;
  return { level: "warning", reason: "DuplicateObject", field: "", path: [], message };
}

const NOT_ONE_OBJECT = "a manifest must be one object. Put several in a List, or in documents of their own";

function misshapen({ value, apiVersion, kind }: Entry): Note[] {
  if (!value || isMapOfManifests(value)) return [problem("", "BadRequest", NOT_ONE_OBJECT)];
  if (apiVersion && kind) return [problem("items", "BadRequest", "must be a list, even if that is []")];
  return Object.entries({ apiVersion, kind })
    .filter(([, text]) => text === "")
    .map(([field]) =>
      (value[field] ?? "") === ""
        ? problem(field, "FieldValueRequired", "Required value")
        : problem(field, "FieldValueTypeInvalid", "must be a string"),
    );
}
