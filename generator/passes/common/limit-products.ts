import { tableOf, type Graph } from "../../graph/graph.js";
import { ANY, partsOf } from "../../graph/members.js";
import type { CompoundType, Type } from "../../graph/type.js";
import { childrenOf, mapChildren } from "../../graph/walk.js";
import type { Pass } from "../pass.js";

/** TypeScript multiplies out an intersection of unions, and refuses one that comes to this many members. */
const REFUSED = 100_000;
/** It takes seconds well before that, so a graph that must be cut is cut to this. */
const QUICK = 1000;

/** Leaves the widest members of such an intersection to `validate()`, so that the output compiles. */
export const limitProducts: Pass = (graph, _options, report) => {
  const excessOf = excessIn(graph.decls, REFUSED);
  const isRefused = (type: Type): boolean => excessOf(type).length > 0 || childrenOf(type).some(isRefused);
  if (![...graph.decls.values()].some(({ dialect, type }) => dialect === "plain" && isRefused(type))) return graph;

  const cutFrom = excessIn(graph.decls, QUICK);
  const decls = [...graph.decls.values()].map((decl) => {
    const limited = (type: Type): Type => {
      const cut = cutFrom(type);
      if (type.kind !== "intersection" || cut.length === 0) return mapChildren(type, limited);
      const message = `${decl.name} combines more alternatives than TypeScript allows, so its type leaves some out`;
      const hint = "Models with validate() check them all.";
      report({ severity: "warning", code: "unchecked-keyword", message, at: decl.origin, hint });
      const checked = (whenTrue: Type): Type => ({ kind: "any", constraints: { condition: { if: ANY, whenTrue } } });
      return { ...type, of: type.of.map((member) => (cut.includes(member) ? checked(member) : limited(member))) };
    };
    return { ...decl, type: limited(decl.type) };
  });
  return { ...graph, decls: tableOf(decls) };
};

/** Makes the function that gives the members without which an intersection stays below the limit. */
function excessIn(decls: Graph["decls"], limit: number): (type: Type) => readonly Type[] {
  const known = new Map<Type, { width: number; readonly cut: Type[] }>();

  function measure(type: CompoundType): { width: number; readonly cut: Type[] } {
    const found = known.get(type) ?? { width: 1, cut: [] };
    if (known.has(type)) return found;
    known.set(type, found);
    // Two bases that have the same unions from a third do not multiply.
    const unions = new Set<Type>();
    const isNew = (part: Type): boolean => part.kind === "union" && unions.size < unions.add(part).size;
    const members = type.of.filter((member) => partsOf(member, decls).filter(isNew).length > 0);
    for (const [member, width] of members.map((one) => [one, widthOf(one)] as const).sort((a, b) => a[1] - b[1])) {
      if (found.width * width >= limit) found.cut.push(member);
      else found.width *= width;
    }
    return found;
  }

  /** How many objects a type is a choice of. One that is reached in two ways counts once. */
  function widthOf(whole: Type): number {
    let width = 0;
    const found = new Set([whole]);
    for (const type of found) {
      if (type.kind === "ref") found.add(decls.get(type.to)?.type ?? ANY);
      else if (type.kind === "union") for (const member of type.of) found.add(member);
      else width += type.kind === "intersection" ? measure(type).width : Number(type.kind === "object");
    }
    return Math.max(width, 1);
  }

  return (type) => (type.kind === "intersection" ? measure(type).cut : []);
}
