import { apiVersionOf, type Decl } from "../../graph/decl.js";
import { type Graph, tableOf } from "../../graph/graph.js";
import { signatureOf } from "../../graph/signature.js";
import type { DeclId } from "../../graph/type.js";
import { mapRefs, mapServiceRefs } from "../../graph/walk.js";
import { groupBy } from "../../support/collections.js";
import { describePlace, type Report } from "../../support/diagnostics.js";
import { kindKey } from "./endpoints.js";

/** The same CRD twice is one. Two that differ cannot both be true of a cluster. */
export function mergeCrds(versions: readonly Decl[], report: Report): Decl[] {
  return [...groupBy(versions, ({ id }) => id).values()].map(([first, ...repeats]) => {
    const signature = ({ type, docs, resource, dialect }: Decl): string =>
      signatureOf({ type, docs, resource, dialect });
    for (const repeat of repeats.filter((other) => signature(other) !== signature(first))) {
      report({
        severity: "error",
        code: "conflicting-crds",
        at: repeat.origin,
        message: `${first.name} of ${first.resource && apiVersionOf(first.resource)} differs from the one in ${describePlace(first.origin)}`,
        hint: "Keep the one that your cluster has, or generate them in separate targets.",
      });
    }
    return first;
  });
}

/** Adds the CRDs. One says more than the definition that a server publishes for it, so it takes that one's place. */
export function withCrds(graph: Graph, crds: readonly Decl[]): Graph {
  const unmatched = new Map(crds.map((crd) => [crd.id, crd]));
  const replaced = new Map<DeclId, DeclId>();
  const merged = [...graph.decls.values()].map((decl) => {
    const { id, resource, qualifiedNames } = decl;
    const crd = resource && unmatched.get(kindKey(resource.group, resource.version, resource.kind));
    if (!crd) return decl;
    unmatched.delete(crd.id);
    replaced.set(id, crd.id);
    return { ...crd, qualifiedNames };
  });
  const redirect = (id: DeclId): DeclId => replaced.get(id) ?? id;
  const decls = replaced.size > 0 ? merged.map((decl) => ({ ...decl, type: mapRefs(decl.type, redirect) })) : merged;
  return {
    decls: tableOf([...decls, ...unmatched.values()]),
    services: graph.services.map((service) => mapServiceRefs(service, redirect)),
  };
}
