import type { Graph } from "../../graph/graph.js";
import { isModel } from "../layout/classes.js";
import type { Placed } from "../layout/index.js";
import { qualifiedNamesOf } from "../layout/qualified-names.js";

/** One name that a model's module exports. */
export interface ModelExport {
  readonly of: Placed;
  readonly name: string;
  /** The declaration that it names: itself, unless it is a qualified name. */
  readonly local: string;
  readonly isInterface: boolean;
  readonly isClass: boolean;
}

/** Everything that the module of these definitions exports. */
export function exportsOf(members: readonly Placed[], graph: Graph): ModelExport[] {
  const own = members.flatMap((of): ModelExport[] => {
    const isClass = isModel(of.definition, graph.decls);
    const asInterface = { of, name: `I${of.inKind}`, local: `I${of.inKind}`, isInterface: true, isClass: false };
    // A top-level type that is no object has an alias where its class would be.
    const unprefixed = { of, name: of.inKind, local: of.inKind, isInterface: false, isClass };
    return isClass || !of.definition.nestedIn ? [asInterface, unprefixed] : [asInterface];
  });
  const taken = new Set(own.map(({ name }) => name));
  const qualified = own.flatMap((entry) =>
    qualifiedNamesOf(entry.of.definition).map((name) => ({ ...entry, name: entry.isInterface ? `I${name}` : name })),
  );
  return [...own, ...qualified.filter(({ name }) => !taken.has(name) && taken.add(name))];
}
