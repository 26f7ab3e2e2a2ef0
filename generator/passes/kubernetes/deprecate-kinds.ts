import { apiVersionOf, type Decl } from "../../graph/decl.js";
import { byId } from "../../graph/graph.js";
import { releaseOf } from "../../graph/release.js";
import { retirementNotice } from "../../graph/retired-kinds.js";
import type { Pass } from "../pass.js";

/** Marks the built-in kinds that the release in force has deprecated, which its document does not say. */
export const deprecateKinds: Pass = (graph, { kubernetesVersion }) => {
  const { minor } = releaseOf(kubernetesVersion, graph);
  const marked = [...graph.decls.values()].flatMap((decl): Decl[] => {
    const { dialect, docs, resource } = decl;
    if (dialect !== "built-in" || !resource) return [];
    const deprecation = retirementNotice(apiVersionOf(resource), resource.kind, minor);
    if (!deprecation) return [];
    return [{ ...decl, docs: { ...docs, deprecated: `${deprecation}.` }, resource: { ...resource, deprecation } }];
  });
  // Each keeps its place in the table.
  return marked.length > 0 ? { ...graph, decls: byId([...graph.decls.values(), ...marked]) } : graph;
};
