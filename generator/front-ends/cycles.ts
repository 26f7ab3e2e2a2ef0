import type { Decl } from "../graph/decl.js";
import type { Graph } from "../graph/graph.js";
import type { DeclId, Type } from "../graph/type.js";
import { conditionsOf } from "../graph/walk.js";
import { groupBy } from "../support/collections.js";
import type { Diagnostic, Report } from "../support/diagnostics.js";

type Link = readonly [from: DeclId, to: DeclId];

/** A declaration may hold itself in a field or a list. If it is its own alternative, no value can be checked against it. */
export function refuseEndlessDecls({ decls }: Graph, report: Report): void {
  const links = [...decls.values()].flatMap(({ id, type }) => alternativesOf(type).map((to): Link => [id, to]));
  const turned = withoutDeadEnds(links).map(([from, to]): Link => [to, from]);
  const endless = new Set(withoutDeadEnds(turned).flat());
  for (const decl of decls.values()) if (endless.has(decl.id)) report(endlessDecl(decl));
}

/** The declarations that describe the very value that the type does. */
function alternativesOf(type: Type): DeclId[] {
  const members = type.kind === "union" || type.kind === "intersection" ? type.of : [];
  return type.kind === "ref" ? [type.to] : [...members, ...conditionsOf(type)].flatMap(alternativesOf);
}

/** The links from which one can go on for ever. It takes linear time, however long the chains are. */
function withoutDeadEnds(links: readonly Link[]): Link[] {
  const exits = new Map([...groupBy(links, ([from]) => from)].map(([id, { length }]) => [id, length]));
  const entrances = groupBy(links, ([, to]) => to);
  const dead = new Set([...entrances.keys()].filter((id) => !exits.has(id)));
  for (const id of dead) {
    for (const [from] of entrances.get(id) ?? []) {
      exits.set(from, (exits.get(from) ?? 0) - 1);
      if (exits.get(from) === 0) dead.add(from);
    }
  }
  return links.filter(([, to]) => !dead.has(to));
}

function endlessDecl({ id, name, dialect, origin: at }: Decl): Diagnostic {
  if (dialect === "juju") {
    const message = `${JSON.stringify(name)} is defined only as a reference that leads back to itself`;
    return { severity: "error", code: "circular-ref", message, at, hint: "Give it a type of its own." };
  }
  const hint = "Take the reference out of allOf, anyOf, oneOf or not, or put it in a field or a list.";
  return { severity: "error", code: "endless-ref", message: `${id} is defined as itself`, at, hint };
}
