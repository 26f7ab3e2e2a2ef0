import type { Options } from "../config/options.js";
import { apiVersionOf, type Decl } from "../graph/decl.js";
import type { Graph } from "../graph/graph.js";
import { retirementNotice, retirementOf } from "../graph/retired-kinds.js";
import type { Report } from "../support/diagnostics.js";
import type { JsonObject } from "../support/json.js";
import { nearest } from "../support/nearest.js";
import { BUILT_IN_GROUPS, builtInCheck } from "../validation/built-in.js";
import { type Cause, judgeOf, type Warning } from "../validation/run.js";
import { fieldHint } from "./hints.js";
import { groupOf } from "./objects.js";
import type { Note } from "./problem.js";

export interface Kind {
  readonly apiVersion: string;
  readonly kind: string;
  readonly isClusterScoped: boolean;
  /** Whether Kubernetes itself stores it. */
  readonly isBuiltIn: boolean;
  readonly judge: (value: JsonObject, old?: JsonObject, onRulesLeftOut?: () => void) => readonly Note[];
}

/** The kinds that a graph serves. A kind's checks are built when its first object is judged, and it then joins `used`. */
export function kindsOf(graph: Graph, options: Options, report: Report, used?: Set<Decl>): Kind[] {
  const causesOf = judgeOf(graph, options, report);
  const hasEndpoints = [...graph.decls.values()].some(
    ({ resource, dialect }) => dialect === "built-in" && resource?.scope,
  );
  return [...graph.decls.values()].flatMap((decl): Kind[] => {
    const { id, resource, type, dialect } = decl;
    if (!resource || resource.served === false) return [];
    const { group, version, kind, scope } = resource;
    const problemOf = (cause: Cause): Note => {
      const hint = cause.reason === "UnknownField" && fieldHint(type, cause.path, graph.decls);
      return { ...cause, level: "problem", message: hint ? `${cause.message}. ${hint}` : cause.message };
    };
    const judge: Kind["judge"] = (value, old, onRulesLeftOut = () => {}) => {
      used?.add(decl);
      const warnings: Note[] = [];
      const onWarning = (warning: Warning): void => void warnings.push({ ...warning, level: "warning" });
      return [...causesOf(id, value, { old, everything: true, onWarning, onRulesLeftOut }).map(problemOf), ...warnings];
    };
    // The document of `apps` has a PersistentVolumeClaim too, but with no endpoint, and no other kind of that group.
    const isServed = scope !== undefined || !hasEndpoints;
    const isBuiltIn = dialect === "built-in" && isServed && builtInCheck(group, version, kind) !== undefined;
    return [{ apiVersion: apiVersionOf(resource), kind, isClusterScoped: scope === "Cluster", isBuiltIn, judge }];
  });
}

/** Why there is no schema for a kind. */
export interface Absence {
  readonly field: "apiVersion" | "kind";
  readonly message: string;
  /** What the schemas prove: that the cluster cannot have the kind, or that its CRD has no such version. */
  readonly proof: "no-such-kind" | "no-such-version" | undefined;
}

/** Every kind that a manifest may have. */
export class Catalogue {
  readonly #byName = new Map<string, readonly Kind[]>();
  /** The groups of the release that the schemas hold. */
  readonly #ownGroups = new Set<string>();
  readonly #absences = new Map<string, Absence>();
  readonly #minor: number;

  constructor(minor: number) {
    this.#minor = minor;
  }

  /** A version that is there already is kept. */
  add(kinds: readonly Kind[]): void {
    for (const kind of kinds) {
      this.#byName.set(kind.kind, [...this.#named(kind.kind), kind]);
      if (kind.isBuiltIn) this.#ownGroups.add(groupOf(kind.apiVersion));
    }
  }

  /** Applying a CRD replaces every version of its kind. */
  replace(group: string, kind: string, versions: readonly Kind[]): void {
    this.#byName.set(kind, [
      ...this.#named(kind).filter(({ apiVersion }) => groupOf(apiVersion) !== group),
      ...versions,
    ]);
  }

  get isEmpty(): boolean {
    return this.#byName.size === 0;
  }

  has(kind: string): boolean {
    return this.#named(kind).length > 0;
  }

  find(apiVersion: string, kind: string): Kind | undefined {
    return this.#named(kind).find((known) => known.apiVersion === apiVersion);
  }

  /** Says what exists in place of a kind that does not. Ask only once every kind has been added. */
  absenceOf(apiVersion: string, kind: string): Absence {
    const key = `${apiVersion}\n${kind}`;
    const absence = this.#absences.get(key) ?? this.#explain(apiVersion, kind);
    this.#absences.set(key, absence);
    return absence;
  }

  #explain(apiVersion: string, kind: string): Absence {
    const group = groupOf(apiVersion);
    const isRemoved = (retirementOf(apiVersion, kind)?.removed ?? Infinity) <= this.#minor;
    // The group of a CRD must have a dot, so one without is Kubernetes' own or a mistake.
    const isNoGroup = !group.includes(".") && !BUILT_IN_GROUPS.includes(group);
    const isImpossible = this.#ownGroups.has(group) || (this.#ownGroups.size > 0 && (isRemoved || isNoGroup));
    const versions = [...new Set(this.#named(kind).map((known) => known.apiVersion))].sort();
    const hasCrd = versions.some((known) => groupOf(known) === group);
    const proof = isImpossible ? "no-such-kind" : hasCrd ? "no-such-version" : undefined;
    const absence = (field: Absence["field"], advice: string): Absence => ({
      field,
      proof,
      message: `no schema has ${kind} in ${apiVersion}. ${advice}`,
    });

    const removal = isRemoved && retirementNotice(apiVersion, kind, this.#minor);
    if (removal) return { field: "apiVersion", proof, message: removal };
    if (versions.length > 0) return absence("apiVersion", `It exists in ${versions.join(", ")}`);
    const meant = nearest(
      kind,
      [...this.#byName.keys()].filter((name) => this.find(apiVersion, name)),
    );
    if (meant) return absence("kind", `Did you mean ${meant}?`);
    if (isImpossible) return absence("kind", "Check its spelling, or leave it out with --skip");
    const isBuiltIn = !group.includes(".") || BUILT_IN_GROUPS.includes(group);
    const schema = isBuiltIn ? "your release, as in --schema k8s:1.34.3" : "its CRD with --schema";
    return absence("kind", `Give ${schema}, or use --ignore-missing-schemas`);
  }

  #named(kind: string): readonly Kind[] {
    return this.#byName.get(kind) ?? [];
  }
}
