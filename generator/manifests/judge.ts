import type { EarlierObjects } from "./earlier.js";
import type { ManifestFile } from "./files.js";
import { findingsOf } from "./findings.js";
import type { Catalogue } from "./kinds.js";
import type { Entry } from "./objects.js";
import type { Fault, Finding, Tally } from "./problem.js";
import type { ManifestCrds } from "./schemas.js";

export interface Context {
  readonly catalogue: Catalogue;
  readonly crds: ManifestCrds;
  readonly earlier: EarlierObjects;
  readonly ignoreMissingSchemas: boolean;
  readonly tally: Tally;
}

/** Every problem of a file, in the order of its lines. */
export function judgeFile({ name, entries, broken }: ManifestFile, context: Context): Finding[] {
  if (entries.length === 0 && broken.length === 0) context.tally.skippedFiles++;
  const found = entries.flatMap((entry) => findingsOf(entry, faultsOf(entry, name, context), name));
  return [...broken, ...found].sort(({ problem: a }, { problem: b }) => a.line - b.line || a.column - b.column);
}

function faultsOf(entry: Entry, file: string, context: Context): readonly Fault[] {
  const { catalogue, crds, earlier, tally } = context;
  const { value, apiVersion, kind } = entry;
  if (!value) return [{ path: [], field: "", reason: "BadRequest", message: NOT_AN_OBJECT }];
  if (!apiVersion || !kind) return ["apiVersion", "kind"].flatMap((field) => missingTypeMeta(field, value[field]));
  if (kind === "List") return [{ path: ["items"], field: "items", reason: "BadRequest", message: "must be a list" }];

  const known = catalogue.find(apiVersion, kind);
  const ofCrd = crds.faultsOf(entry);
  // With no schema for CRDs at all, reading one is its check.
  if (!known && !(ofCrd && !catalogue.has(kind))) {
    if (!context.ignoreMissingSchemas) return [catalogue.unknown(apiVersion, kind), ...(ofCrd ?? [])];
    tally.withoutSchema++;
    return ofCrd ?? [];
  }
  tally.checked++;
  const old = known && earlier.find(entry, file, known.isClusterScoped);
  if (old) tally.updates++;
  const faults = known?.judge(value, old) ?? [];
  return ofCrd ? [...faults, ...ofCrd.filter(({ field }) => !faults.some((fault) => fault.field === field))] : faults;
}

const NOT_AN_OBJECT = "a manifest must be an object. Put several in a List, or in documents of their own";

function missingTypeMeta(field: string, given: unknown): Fault[] {
  if (typeof given === "string" && given !== "") return [];
  const fault = { path: [field], field };
  return (given ?? "") === ""
    ? [{ ...fault, reason: "FieldValueRequired", message: "Required value" }]
    : [{ ...fault, reason: "FieldValueTypeInvalid", message: "must be a string" }];
}
