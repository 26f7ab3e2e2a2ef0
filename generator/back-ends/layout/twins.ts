import type { Decl } from "../../graph/decl.js";
import { lookUp, sortKeyOf, type Graph } from "../../graph/graph.js";
import { findTwins } from "../../graph/twins.js";
import type { DeclId } from "../../graph/type.js";
import { compareText, groupBy } from "../../support/collections.js";

/** From each nested object that is printed as an alias, so that it keeps its name, to the twin that has the body. */
export function chooseBodies(graph: Graph): Map<DeclId, DeclId> {
  const bodies = new Map<DeclId, DeclId>();
  const byPrecedence = precedence(graph);
  for (const twins of groupBy(findTwins(graph), ([, twin]) => twin).values()) {
    const [first, ...others] = twins.map(([id]) => lookUp(graph.decls, id)).sort(byPrecedence);
    if (first) for (const { id } of others) bodies.set(id, first.id);
  }
  return bodies;
}

/**
 * The smallest kind holds the body, so that importing a kind never makes the compiler read a larger one. Within that
 * kind, the shortest path does.
 */
function precedence({ decls }: Graph): (a: Decl, b: Decl) => number {
  const rootOf = ({ id, nestedIn }: Decl): DeclId => nestedIn?.root ?? id;
  const kinds = groupBy(decls.values(), rootOf);
  const size = (decl: Decl): number => lookUp(kinds, rootOf(decl)).length;
  const kind = (decl: Decl): string => sortKeyOf(lookUp(decls, rootOf(decl)), decls);
  const depth = ({ nestedIn }: Decl): number => nestedIn?.path.length ?? 0;
  return (a, b) => size(a) - size(b) || compareText(kind(a), kind(b)) || depth(a) - depth(b) || compareText(a.id, b.id);
}
