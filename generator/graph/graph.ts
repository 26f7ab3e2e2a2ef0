import type { Definition } from "./definition.js";
import type { Facade } from "./facade.js";
import type { DeclId } from "./type.js";

/** Everything that was read, as plain data. References are ids, so recursion needs no special case. */
export interface Graph {
  /** Kubernetes types, ordered by id. */
  readonly definitions: ReadonlyMap<DeclId, Definition>;
  readonly facades: readonly Facade[];
}

/** For an id that the graph itself gave out. Front-ends refuse dangling references, so a miss is our own fault. */
export function lookUp<T>(items: ReadonlyMap<DeclId, T>, id: DeclId): T {
  const item = items.get(id);
  if (item === undefined) throw new Error(`the type graph has no ${id}`);
  return item;
}
