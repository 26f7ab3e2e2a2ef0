import { nearest } from "../config/job.js";
import type { Options } from "../config/options.js";
import { apiVersionOf } from "../graph/decl.js";
import type { Graph } from "../graph/graph.js";
import type { Report } from "../support/diagnostics.js";
import type { JsonObject } from "../support/json.js";
import { builtInCheck } from "../validation/built-in.js";
import { judgeOf } from "../validation/run.js";
import { groupOf } from "./objects.js";
import type { Fault } from "./problem.js";

export interface Kind {
  readonly apiVersion: string;
  readonly kind: string;
  readonly isClusterScoped: boolean;
  readonly judge: (value: JsonObject, old: JsonObject | undefined) => readonly Fault[];
}

/** The kinds that a graph serves. A kind's checks are built when its first object is judged. */
export function kindsOf(graph: Graph, options: Options, report: Report): Kind[] {
  const judge = judgeOf(graph, options, report);
  return [...graph.decls.values()].flatMap(({ id, resource }): Kind[] => {
    if (!resource || resource.served === false) return [];
    const { kind, scope } = resource;
    const apiVersion = apiVersionOf(resource);
    const isClusterScoped = scope === "Cluster";
    return [{ apiVersion, kind, isClusterScoped, judge: (value, old) => judge(id, value, { old, everything: true }) }];
  });
}

/** Every kind that a manifest may have. */
export class Catalogue {
  readonly #byName = new Map<string, readonly Kind[]>();

  /** A version that is there already is kept. */
  add(kinds: readonly Kind[]): void {
    for (const kind of kinds) this.#byName.set(kind.kind, [...this.#named(kind.kind), kind]);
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

  /** Says what exists in place of a kind that does not. */
  unknown(apiVersion: string, kind: string): Fault {
    const fault = (field: string, advice: string): Fault => ({
      field,
      path: [field],
      reason: "UnknownKind",
      message: `no schema has ${kind} in ${apiVersion}. ${advice}`,
    });
    const versions = [...new Set(this.#named(kind).map((known) => known.apiVersion))].sort();
    if (versions.length > 0) return fault("apiVersion", `It exists in ${versions.join(", ")}`);
    const siblings = [...this.#byName.keys()].filter((name) => this.find(apiVersion, name));
    const meant = siblings.find((name) => name.toLowerCase() === kind.toLowerCase()) ?? closestKind(kind, siblings);
    if (meant) return fault("kind", `Did you mean ${meant}?`);
    const group = groupOf(apiVersion);
    const isBuiltIn = !group.includes(".") || builtInCheck(group, "", kind) !== undefined;
    const schema = isBuiltIn ? "your release, as in --schema k8s:1.34.3" : "its CRD with --schema";
    return fault("kind", `Give ${schema}, or use --ignore-missing-schemas`);
  }

  #named(kind: string): readonly Kind[] {
    return this.#byName.get(kind) ?? [];
  }
}

function closestKind(kind: string, known: readonly string[]): string | undefined {
  return known.length > 0 ? nearest(kind, known) : undefined;
}
