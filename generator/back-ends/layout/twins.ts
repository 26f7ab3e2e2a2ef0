import { rootOf, type Decl } from "../../graph/decl.js";
import { lookUp, sortKeyOf, type Graph } from "../../graph/graph.js";
import { findTwins } from "../../graph/twins.js";
import type { DeclId } from "../../graph/type.js";
import { compareText, groupBy } from "../../support/collections.js";

/** How a nested object borrows the members of its twin, so that they and their comments are printed once. */
export interface Borrowing {
  /** A twin in the same kind, of which this is an alias. */
  readonly twinOf?: DeclId | undefined;
  /** A twin in another kind, which this extends. The compiler would call an alias by that other kind's name. */
  readonly base?: DeclId | undefined;
}

/** Twins share a body only within an API group: one project's types never lead to another's. */
export function chooseBodies(graph: Graph): Map<DeclId, Borrowing> {
  const borrowings = new Map<DeclId, Borrowing>();
  const byPrecedence = precedence(graph);
  const families = groupBy(findTwins(graph), ([id, twin]) => `${twin} ${groupOf(id, graph)}`);
  for (const family of families.values()) {
    const twins = family.map(([id]) => lookUp(graph.decls, id)).sort(byPrecedence);
    const body = twins[0]?.id;
    for (const [first, ...others] of groupBy(twins, rootOf).values()) {
      if (first && first.id !== body) borrowings.set(first.id, { base: body });
      for (const { id } of others) borrowings.set(id, { twinOf: first?.id });
    }
  }
  return borrowings;
}

function groupOf(id: DeclId, { decls }: Graph): string {
  const root = lookUp(decls, rootOf(lookUp(decls, id)));
  return root.resource?.group ?? root.package.join("/");
}

/**
 * The smallest kind holds the body, so that importing a kind never makes the compiler read a larger one. Within a kind,
 * the shortest path does.
 */
function precedence({ decls }: Graph): (a: Decl, b: Decl) => number {
  const kinds = groupBy(decls.values(), rootOf);
  const size = (decl: Decl): number => lookUp(kinds, rootOf(decl)).length;
  const kind = (decl: Decl): string => sortKeyOf(lookUp(decls, rootOf(decl)), decls);
  const depth = ({ nestedIn }: Decl): number => nestedIn?.path.length ?? 0;
  return (a, b) => size(a) - size(b) || compareText(kind(a), kind(b)) || depth(a) - depth(b) || compareText(a.id, b.id);
}
