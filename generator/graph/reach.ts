import type { Graph } from "./graph.js";
import type { Access, DeclId, Type } from "./type.js";
import { childrenOf, refsIn } from "./walk.js";

/** Makes a test of whether a type holds a marked one at any depth, through references too. */
export function reaching(decls: Graph["decls"], isMarked: (type: Type) => boolean): (type: Type) => boolean {
  const found = new Set<DeclId>();
  const reaches = (type: Type): boolean =>
    isMarked(type) || (type.kind === "ref" ? found.has(type.to) : childrenOf(type).some(reaches));
  for (const { id, type } of decls.values()) if (reaches(type)) found.add(id);
  if (found.size === 0) return reaches;

  const users = new Map<DeclId, DeclId[]>([...decls.keys()].map((id) => [id, []]));
  for (const { id, type } of decls.values()) for (const used of refsIn(type)) users.get(used)?.push(id);
  for (const id of found) for (const user of users.get(id) ?? []) found.add(user);
  return reaches;
}

export function hasAccess(...kinds: readonly Access[]): (type: Type) => boolean {
  return (type) => type.kind === "object" && type.fields.some(({ access }) => access && kinds.includes(access));
}
