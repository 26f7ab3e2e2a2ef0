import { sortBy } from "../support/collections.js";
import type { Decl } from "./decl.js";
import type { Service } from "./service.js";
import type { DeclId } from "./type.js";

/** Everything that was read, as plain data. References are ids, so recursion needs no special case. */
export interface Graph {
  readonly decls: ReadonlyMap<DeclId, Decl>;
  readonly services: readonly Service[];
  /** Set if Kubernetes' own document is among the inputs. Of several, this is the newest. */
  readonly kubernetes?: KubernetesDocument | undefined;
}

export interface KubernetesDocument {
  /** The input, as the user would name it. */
  readonly file: string;
  /** The `34` of Kubernetes 1.34. The document in Kubernetes' repository does not say. */
  readonly minor: number | undefined;
}

export const EMPTY_GRAPH: Graph = { decls: new Map(), services: [] };

/** For an id that the graph itself gave out. Front-ends refuse dangling references, so a miss is our own fault. */
export function lookUp<T>(items: ReadonlyMap<DeclId, T>, id: DeclId): T {
  const item = items.get(id);
  if (item === undefined) throw new Error(`the type graph has no ${id}`);
  return item;
}

export function byId(decls: readonly Decl[]): Map<DeclId, Decl> {
  return new Map(decls.map((decl) => [decl.id, decl]));
}

/** A table in an order that the order of the inputs does not change. */
export function tableOf(decls: readonly Decl[]): Map<DeclId, Decl> {
  const all = byId(decls);
  return byId(sortBy(all.values(), (decl) => sortKeyOf(decl, all)));
}

/** A CRD stands where the definition that a server publishes for it would. */
export function sortKeyOf({ id, qualifiedNames, nestedIn }: Decl, decls: Graph["decls"]): string {
  if (!nestedIn) return qualifiedNames[0] ?? id;
  return sortKeyOf(lookUp(decls, nestedIn.root), decls) + id.slice(nestedIn.root.length);
}

/** The declarations that no service owns. */
export function freeDecls({ decls }: Graph): Decl[] {
  return [...decls.values()].filter(({ owner }) => owner === undefined);
}
