import { OBJECT_META, type Decl } from "../../graph/decl.js";
import type { Graph } from "../../graph/graph.js";
import type { DeclId, Field, Type } from "../../graph/type.js";
import { childrenOf, refsIn } from "../../graph/walk.js";
import { groupBy } from "../../support/collections.js";

const known = new WeakMap<Graph["decls"], ReadonlySet<DeclId>>();

/** Whether the runtime's `Input` would admit more than this type does. Other constructors keep their plain types. */
export function hasWiderInput({ id, dialect }: Decl, decls: Graph["decls"]): boolean {
  if (dialect === "plain") return false;
  const found = known.get(decls) ?? findAll(decls);
  known.set(decls, found);
  return found.has(id);
}

function findAll(decls: Graph["decls"]): Set<DeclId> {
  // The one free-form place in metadata is the server's own.
  const all = [...decls.values()].filter(({ id }) => id !== OBJECT_META);
  const users = groupBy(
    all.flatMap(({ id, type }) => [...refsIn(type)].map((to) => ({ id, to }))),
    ({ to }) => to,
  );
  const found = new Set(all.filter(({ type }) => widens(type)).map(({ id }) => id));
  for (const used of found) for (const { id } of users.get(used) ?? []) found.add(id);
  return found;
}

function widens(type: Type): boolean {
  if (type.kind !== "object") return childrenOf(type).some(widens);
  const isFreeForm = type.rest ? type.rest.kind === "any" : type.preservesUnknown;
  return isFreeForm || type.fields.some(isConditionStatus) || childrenOf(type).some(widens);
}

function isConditionStatus({ name, type }: Field): boolean {
  return name === "status" && ["True", "False", "Unknown"].every((value) => type.constraints?.enum?.includes(value));
}
