import type { Definition } from "../../graph/definition.js";
import type { DeclId, Type } from "../../graph/type.js";
import { branchesOf } from "../../graph/walk.js";
import type { Report } from "../../support/diagnostics.js";

/** A definition may hold itself in a field or a list. If it is its own alternative, no value can be checked against it. */
export function refuseEndlessDefinitions(definitions: ReadonlyMap<DeclId, Definition>, report: Report): void {
  for (const { id, type, origin } of definitions.values()) {
    const reached = new Set(alternativesOf(type));
    for (const other of reached) {
      const target = definitions.get(other);
      for (const next of target ? alternativesOf(target.type) : []) reached.add(next);
    }
    if (!reached.has(id)) continue;
    const hint = "Take the reference out of allOf, anyOf, oneOf or not, or put it in a field or a list.";
    report({ severity: "error", code: "endless-ref", message: `${id} is defined as itself`, at: origin, hint });
  }
}

/** The definitions that describe the very value that the type does. */
function alternativesOf(type: Type): DeclId[] {
  return type.kind === "ref" ? [type.to] : branchesOf(type).flatMap(alternativesOf);
}
