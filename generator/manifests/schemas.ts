import { dotted } from "../../templates/_runtime/validation/path.js";
import type { Options } from "../config/options.js";
import { findCrds } from "../front-ends/kubernetes/crd.js";
import { buildGraph, parseInputs } from "../pipeline/build-graph.js";
import { ReferredFiles } from "../pipeline/skipping/referred-files.js";
import type { ReadRequest } from "../reading/request.js";
import type { Sources } from "../reading/sources/source.js";
import { type Diagnostic, isError, type Report, tapped } from "../support/diagnostics.js";
import { isList, isObject, type Json } from "../support/json.js";
import { checkSetOf } from "../validation/check-set.js";
import type { SchemaSet } from "./job.js";
import { type Catalogue, type Kind, kindsOf } from "./kinds.js";
import { type Entry, textOf } from "./objects.js";
import type { Fault } from "./problem.js";

export type Read = (request: ReadRequest, report: Report) => Promise<Sources>;

/** The kinds of one set of schemas. */
export async function readKinds(set: SchemaSet, read: Read, report: Report): Promise<Kind[]> {
  // An API of a cluster that is down matters only to its own objects, which then have no schema.
  const [note, found] = tapped(report);
  const hint = "Its kinds cannot be checked.";
  const sources = await read(set, (problem) =>
    note(problem.code === "api-unavailable" ? { ...problem, severity: "warning", hint } : problem),
  );
  const referred = new ReferredFiles([set], () => {});
  const inputs = await parseInputs({ ...sources, complete: !found.some(isError) }, set.options, report, referred.read);
  const graph = inputs && buildGraph(inputs, set.options, report);
  if (!graph) return [];
  // Only a download that has proved to be a schema is kept, never a proxy's login page.
  for (const { keep } of sources.schemas) keep?.();
  referred.keep();
  return kindsOf(graph, set.options, report);
}

/** Reads the CRDs that lie among the manifests. Each has a graph of its own, so that a broken one spoils no other. */
export class ManifestCrds {
  readonly #faults = new Map<Entry, Fault[]>();
  readonly #seen = new Map<string, { readonly file: string; readonly spec: string }>();
  readonly #options: Options;
  readonly #catalogue: Catalogue;
  readonly #report: Report;

  constructor(options: Options, catalogue: Catalogue, report: Report) {
    this.#options = options;
    this.#catalogue = catalogue;
    this.#report = report;
  }

  add(entry: Entry, file: string): void {
    const { value } = entry;
    const origin = { file, line: entry.part.firstLine };
    if (!value || entry.kind !== "CustomResourceDefinition" || findCrds(value, origin).length === 0) return;
    const [note, found] = tapped((diagnostic) => isError(diagnostic) || this.#report(diagnostic));
    const graph = buildGraph({ schemas: [{ value, origin, named: true }], docsFrom: [] }, this.#options, note);
    this.#faults.set(
      entry,
      found.filter(isError).map((error) => faultOf(error, value)),
    );
    if (!graph || !isObject(value.spec)) return;

    const [group, kind] = [textOf(value.spec, "group"), textOf(value.spec.names, "kind")];
    this.#catalogue.replace(group, kind, kindsOf(graph, this.#options, this.#report));
    const spec = JSON.stringify(value.spec);
    // Making the checks names each rule that cannot be read, also where no object of the kind follows.
    const kinds = [...graph.decls.values()].filter(({ resource }) => resource).map(({ id }) => id);
    if (spec.includes("x-kubernetes-validations")) checkSetOf(graph, kinds, this.#options, this.#report);
    const earlier = this.#seen.get(`${group}/${kind}`);
    this.#seen.set(`${group}/${kind}`, { file, spec });
    if (!earlier || earlier.spec === spec) return;
    this.#report({
      severity: "warning",
      code: "conflicting-crds",
      at: origin,
      message: `this CRD for ${kind} is used, and not the different one in ${earlier.file}`,
      hint: "Check the manifests of each cluster in a run of their own.",
    });
  }

  get isEmpty(): boolean {
    return this.#faults.size === 0;
  }

  /** What kept a CRD from being read. It gives nothing for any other object. */
  faultsOf(entry: Entry): readonly Fault[] | undefined {
    return this.#faults.get(entry);
  }
}

function faultOf({ at, message, hint }: Diagnostic, crd: Json): Fault {
  let value: Json | undefined = crd;
  const path = (at?.pointer?.split("/").slice(1) ?? []).map((escaped) => {
    const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
    const step = isList(value) ? Number(key) : key;
    value = isList(value) ? value[Number(key)] : isObject(value) ? value[key] : undefined;
    return step;
  });
  return { path, field: dotted(path), reason: "FieldValueInvalid", message: hint ? `${message}. ${hint}` : message };
}
