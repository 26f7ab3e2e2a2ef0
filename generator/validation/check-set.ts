import { lookUp, type Graph } from "../graph/graph.js";
import { findTwins } from "../graph/twins.js";
import type { DeclId } from "../graph/type.js";
import type { Report } from "../support/diagnostics.js";
import { checkMaker, type CheckOptions } from "./checks.js";
import type { Term } from "./term.js";

/** One check, which serves every nested declaration that has the same shape. */
export interface NamedCheck {
  /** The first declaration that it serves. A `CheckName` holds this. */
  readonly id: DeclId;
  readonly term: Term;
  /** Whether it serves declarations of more than one kind. */
  readonly isShared: boolean;
}

/** The checks of some declarations, and of all that those refer to, as plain JSON. */
export interface CheckSet {
  readonly checks: readonly NamedCheck[];
  /** For each declaration that was asked for, the check that serves it. */
  readonly roots: readonly (readonly [root: DeclId, check: DeclId])[];
}

export function checkSetOf(graph: Graph, roots: readonly DeclId[], options: CheckOptions, report: Report): CheckSet {
  const make = checkMaker(graph, options, report);
  const rootOf = (id: DeclId): DeclId | undefined => lookUp(graph.decls, id).nestedIn?.root;
  const terms = new Map<DeclId, Term>();
  const shared = new Set<DeclId>();
  const keys = new Map<string, DeclId>();
  const byText = new Map<string, DeclId>();
  const topLevel = new Set<DeclId>();

  function keyOf(id: DeclId): DeclId {
    const root = rootOf(id);
    if (root === undefined) {
      topLevel.add(id);
      return id;
    }
    // Twins are worked out once in each kind, which is enough to find what kinds share.
    const shape = `${root} ${findTwins(graph).get(id)}`;
    let key = keys.get(shape);
    if (key === undefined) keys.set(shape, (key = addNested(id)));
    return key;
  }

  function addNested(id: DeclId): DeclId {
    const term = make(id, keyOf);
    // Sharing stops at an API group, so that one project's models never import another's.
    const text = JSON.stringify([lookUp(graph.decls, id).package[0], term]);
    const first = byText.get(text);
    if (first !== undefined) {
      if (rootOf(first) !== rootOf(id)) shared.add(first);
      return first;
    }
    byText.set(text, id);
    terms.set(id, term);
    return id;
  }

  const served = roots.map((id) => [id, keyOf(id)] as const);
  // Top-level declarations may form cycles and long chains, so they wait here. The loop sees what it adds.
  for (const id of topLevel) terms.set(id, make(id, keyOf));
  return { checks: [...terms].map(([id, term]) => ({ id, term, isShared: shared.has(id) })), roots: served };
}
