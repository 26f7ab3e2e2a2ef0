import type { Definition } from "../../graph/definition.js";
import { reachableFrom } from "../../graph/walk.js";
import type { Pass } from "../pass.js";

/** Marks the definitions that `packages` says another npm package declares. The longest prefix decides. */
export const importPackages: Pass = (graph, { packages }, report) => {
  const prefixes = Object.keys(packages).sort((a, b) => b.length - a.length);
  if (prefixes.length === 0) return graph;

  const marked = [...graph.definitions.values()].map((definition): Definition => {
    const prefix = prefixes.find((candidate) => definition.qualifiedNames[0]?.startsWith(candidate));
    return prefix === undefined ? definition : { ...definition, importedFrom: packages[prefix] };
  });
  const printed = marked.filter(({ importedFrom }) => importedFrom === undefined).map(({ id }) => id);
  if (printed.length === 0 && graph.facades.length === 0) {
    const message = "every type of the input is imported from a package, so there is nothing to generate";
    report({ severity: "error", code: "no-types", message, hint: 'Narrow the prefixes in "packages".' });
  }
  // Imported types stay where they are used, because validation still needs their schemas.
  const used = reachableFrom(printed, graph.definitions);
  return { ...graph, definitions: new Map(marked.filter(({ id }) => used.has(id)).map((kept) => [kept.id, kept])) };
};
