import type { Options } from "../config/options.js";
import type { Inputs } from "../front-ends/front-end.js";
import { findCrds } from "../front-ends/kubernetes/crd.js";
import type { Graph } from "../graph/graph.js";
import { releaseOf } from "../graph/release.js";
import { describePlace, inside, type Diagnostic } from "../support/diagnostics.js";
import { isInstalled, judgeDefinition } from "./index.js";
import { Part } from "./part.js";

/** A warning for each mistake in the CRDs of a graph's kinds, unless one that was `given` is about its place already. */
export function definitionWarnings(
  documents: Inputs["schemas"],
  graph: Graph,
  { kubernetesVersion }: Options,
  given: readonly Diagnostic[],
): Diagnostic[] {
  const { minor } = releaseOf(kubernetesVersion, graph);
  const kinds = new Set(
    [...graph.decls.values()].map(({ resource }) => resource && `${resource.group}/${resource.kind}`),
  );
  const places = new Set(given.map(({ at }) => at && describePlace(at)));
  const written = documents.filter(({ origin }) => !origin.file.startsWith("cluster:"));
  return written.flatMap((document) =>
    findCrds(document.value, document.origin).flatMap(({ value, origin }) => {
      const spec = new Part(value, []).childOrEmpty("spec");
      if (isInstalled(value) || !kinds.has(`${spec.text("group")}/${spec.childOrEmpty("names").text("kind")}`))
        return [];
      return judgeDefinition(value, { minor })
        .filter(({ path }) => ![path, path.slice(0, -1)].some((to) => places.has(describePlace(inside(origin, ...to)))))
        .map(({ path, message }): Diagnostic => ({
          severity: "warning",
          code: "invalid-crd",
          message: `Kubernetes 1.${minor} would refuse this CRD: ${message}`,
          at: inside(origin, ...path),
          hint: "Its checks may not be what was meant. To see the line, give its file to `codegen validate` as a path.",
        }));
    }),
  );
}
