import type { MissingRef } from "../../graph/type.js";
import { eachType } from "../../graph/walk.js";
import { groupBy } from "../../support/collections.js";
import { describePlace } from "../../support/diagnostics.js";
import type { Pass } from "../pass.js";

/** Reports each reference that leads nowhere, once the choice of what to generate has left only those that matter. */
export const reportMissingRefs: Pass = (graph, { allowMissingRefs }, report) => {
  const types = [
    ...[...graph.decls.values()].map(({ type }) => type),
    ...graph.services.flatMap(({ operations }) => operations.flatMap(({ input, output }) => [input, output])),
  ];
  const found = new Map<string, MissingRef>();
  for (const type of types.filter((given) => given !== undefined)) {
    eachType(
      type,
      (inner) => inner.kind === "any" && inner.missing && found.set(describePlace(inner.missing.origin), inner.missing),
    );
  }
  for (const [first, ...others] of groupBy(found.values(), ({ ref, origin }) => `${origin.file} ${ref}`).values()) {
    const elsewhere =
      others.length > 0 ? `, here and in ${others.length} more place${others.length > 1 ? "s" : ""}` : "";
    const ways = allowMissingRefs
      ? "It is typed as unknown, and any value passes for it."
      : "Or leave out what uses it with --include or --exclude, or type it as unknown with --allow-missing-refs.";
    report({
      severity: allowMissingRefs ? "warning" : "error",
      code: "dangling-ref",
      message: `${JSON.stringify(first.ref)} ${first.why}${elsewhere}`,
      at: first.origin,
      hint: `${first.hint} ${ways}`,
    });
  }
  return graph;
};
