import type { Decl } from "./decl.js";
import { lookUp, type Graph } from "./graph.js";
import type { DeclId } from "./type.js";

const known = new WeakMap<Graph["decls"], Map<DeclId, Decl>>();

/** The declaration that this one is only another name for, however many lie between, or else itself. */
export function unaliased(id: DeclId, decls: Graph["decls"]): Decl {
  const targets = known.get(decls) ?? new Map<DeclId, Decl>();
  known.set(decls, targets);
  const passed = new Set<DeclId>();
  let decl = lookUp(decls, id);
  while (decl.type.kind === "ref" && !decl.type.nullable && !decl.type.constraints && !passed.has(decl.id)) {
    passed.add(decl.id);
    decl = targets.get(decl.id) ?? lookUp(decls, decl.type.to);
  }
  for (const alias of passed) targets.set(alias, decl);
  return decl;
}
