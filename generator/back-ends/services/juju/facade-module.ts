import type { Options } from "../../../config/options.js";
import type { Facade } from "../../../graph/facade.js";
import { lookUp } from "../../../graph/graph.js";
import { declareType } from "../../../printing/declarations.js";
import { ModuleScope } from "../../../printing/module-scope.js";
import type { Module } from "../../../printing/module.js";
import type { TypeContext } from "../../../printing/type-text.js";
import { sortBy } from "../../../support/collections.js";
import type { Report } from "../../../support/diagnostics.js";
import { declareClass, declareInterface } from "./facade-class.js";
import { facadeHeader } from "./header.js";
import { modulePath, nameMembers } from "./names.js";

export function printFacadeModule(facade: Facade, folder: string, options: Options, report: Report): Module {
  const names = nameMembers(facade, report);
  const declared = [...names.types.values(), names.class, names.transportParameter, names.infoParameter];
  const scope = new ModuleScope(modulePath(facade, folder), declared);
  const context: TypeContext = {
    scope,
    arrays: options.arrays,
    spelling: "short",
    nameOf: ({ to }) => lookUp(names.types, to),
  };
  const types = sortBy(names.types, ([, name]) => name).map(([id, name]) =>
    declareType(name, lookUp(facade.decls, id), context),
  );
  const declare = options.emit === "models" ? declareClass : declareInterface;
  return scope.print([...types, declare(facade, names, context, options)], facadeHeader(facade, options));
}
