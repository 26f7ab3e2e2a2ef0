import { resolve } from "node:path";
import { dotted } from "../../templates/_runtime/validation/path.js";
import type { Options } from "../config/options.js";
import { findCrds } from "../front-ends/kubernetes/crd.js";
import { keysOf } from "../front-ends/openapi/files.js";
import { releaseOf } from "../graph/release.js";
import { buildGraph } from "../pipeline/build-graph.js";
import type { Code } from "../support/codes.js";
import { type Diagnostic, isError, type Report, tapped } from "../support/diagnostics.js";
import { isList, isObject, type Json } from "../support/json.js";
import type { EarlierObjects } from "./earlier.js";
import type { Findings } from "./findings.js";
import { type Catalogue, kindsOf } from "./kinds.js";
import { type Entry, fileOf, textOf } from "./objects.js";
import type { Note } from "./problem.js";

const V1 = "apiextensions.k8s.io/v1";
/** Warnings of what the server may well take. Any other warning about a refused CRD would repeat one of its problems. */
const UNJUDGED: readonly Code[] = ["unknown-keyword", "conflicting-crds"];

interface Context {
  readonly options: Options;
  readonly catalogue: Catalogue;
  readonly earlier: EarlierObjects;
  readonly findings: Findings;
}

/** Judges and reads the CRDs among the manifests. Each has a graph of its own, so that a broken one spoils no other. */
export class ManifestCrds {
  readonly #problems = new Map<Entry, Note[]>();
  readonly #seen = new Map<string, { readonly file: string; readonly spec: string }>();
  readonly #streams = new Set<string>();
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** A CRD that is skipped still gives the schema of its kind. */
  async add(entry: Entry, isSkipped: boolean): Promise<void> {
    const { options, catalogue, earlier, findings } = this.#context;
    const { value } = entry;
    const origin = { file: fileOf(entry) };
    if (!value || entry.kind !== "CustomResourceDefinition" || findCrds(value, origin).length === 0) return;
    const { judgeDefinition } = await import("../definitions/index.js");
    const { minor } = releaseOf(options.kubernetesVersion);
    const causes = isSkipped ? [] : judgeDefinition(value, { minor, old: earlier.find(entry, true) });
    const [note, found] = tapped();
    const graph = buildGraph({ schemas: [{ value, origin, named: true }], docsFrom: [] }, options, note);
    // There are rules only for v1. Any other version must at least be readable.
    const unreadable = entry.apiVersion === V1 ? [] : found.filter(isError);
    const problems = [
      ...causes,
      ...unreadable.map((error) => ({ ...placed(error, value), reason: "FieldValueInvalid" as const })),
    ].map((cause): Note => ({ ...cause, level: "problem" }));
    this.#problems.set(entry, problems);
    if (!isSkipped) this.#streams.add(resolve(entry.part.stream));

    const refused = new Set(problems.map(({ path }) => dotted(path)));
    const warn: Report = (said) => {
      const warning = placed(said, value);
      const isRepeat = refused.size > 0 && (!UNJUDGED.includes(said.code) || refused.has(warning.field));
      if (isRepeat || said.severity === "note" || said.ifRemoved) return;
      const diagnostic = { ...said, severity: "warning" } as const;
      findings.addNotes(entry, [{ ...warning, level: "warning", reason: "DoubtfulSchema", diagnostic }]);
    };
    if (!isSkipped) found.forEach(warn);
    if (!graph || !isObject(value.spec)) return;

    const [group, kind] = [textOf(value.spec, "group"), textOf(value.spec.names, "kind")];
    catalogue.replace(group, kind, kindsOf(graph, options, warn));
    const spec = JSON.stringify(value.spec);
    const rival = this.#seen.get(`${group}/${kind}`);
    this.#seen.set(`${group}/${kind}`, { file: origin.file, spec });
    if (!rival || rival.spec === spec) return;
    warn({
      severity: "warning",
      code: "conflicting-crds",
      at: origin,
      message: `this CRD for ${kind} is used, and not the different one in ${rival.file}`,
      hint: "Check the manifests of each cluster in a run of their own.",
    });
  }

  get isEmpty(): boolean {
    return this.#problems.size === 0;
  }

  /** Whether the CRDs of a file are judged here, so that reading it as a schema has nothing to add. */
  covers(file: string): boolean {
    return this.#streams.has(resolve(file));
  }

  /** Why the server would refuse a CRD, or else what kept it from being read. It gives nothing for any other object. */
  problemsOf(entry: Entry): readonly Note[] | undefined {
    return this.#problems.get(entry);
  }
}

function placed({ at, message, hint }: Diagnostic, crd: Json): Pick<Note, "path" | "field" | "message"> {
  let value: Json | undefined = crd;
  const path = keysOf(at?.pointer ?? "").map((key) => {
    const step = isList(value) ? Number(key) : key;
    value = isList(value) ? value[Number(key)] : isObject(value) ? value[key] : undefined;
    return step;
  });
  return { path, field: dotted(path), message: hint ? `${message}. ${hint}` : message };
}
