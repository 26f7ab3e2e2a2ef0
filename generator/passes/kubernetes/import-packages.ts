import { providerOf } from "../../graph/decl.js";
import { reachableFrom, refsOfService } from "../../graph/walk.js";
import type { Pass } from "../pass.js";

/** Of the types that `packages` says another npm package declares, keeps those in use: validation needs their schemas. */
export const importPackages: Pass = (graph, { packages }, report) => {
  if (Object.keys(packages).length === 0) return graph;
  const printed = [...graph.decls.values()].filter((decl) => providerOf(decl, packages) === undefined);
  if (printed.length === 0 && graph.services.length === 0) {
    const message = "every type of the input is imported from a package, so there is nothing to generate";
    report({ severity: "error", code: "no-types", message, hint: 'Narrow the prefixes in "packages".' });
  }
  const roots = [...printed.map(({ id }) => id), ...graph.services.flatMap((service) => [...refsOfService(service)])];
  const used = reachableFrom(roots, graph.decls);
  return { ...graph, decls: new Map([...graph.decls].filter(([id]) => used.has(id))) };
};
