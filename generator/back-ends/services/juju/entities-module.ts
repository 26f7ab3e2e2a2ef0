import type { Decl } from "../../../graph/decl.js";
import { byId, lookUp } from "../../../graph/graph.js";
import { declareType } from "../../../printing/declarations.js";
import { ModuleScope } from "../../../printing/module-scope.js";
import type { Module } from "../../../printing/module.js";
import { typeContext } from "../../../printing/type-text.js";
import { sortBy } from "../../../support/collections.js";
import type { FacadeStyle } from "./style.js";

/** The bodies of deltas, for the client, which imports no facade. */
export function printEntitiesModule(decls: readonly Decl[], { arrays }: FacadeStyle): Module {
  const table = byId(decls);
  const scope = new ModuleScope(
    "_runtime/juju/entities.ts",
    decls.map(({ name }) => name),
  );
  const context = typeContext(scope, { arrays }, ({ to }) => lookUp(table, to).name);
  return scope.print(sortBy(decls, ({ name }) => name).map((decl) => declareType(decl.name, decl, context)));
}
