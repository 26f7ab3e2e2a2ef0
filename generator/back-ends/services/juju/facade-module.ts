import { StructureKind } from "ts-morph";
import type { Decl } from "../../../graph/decl.js";
import { watcherTaking, type FacadeService } from "../../../graph/facade.js";
import { lookUp } from "../../../graph/graph.js";
import { declareType, type TypeDeclaration } from "../../../printing/declarations.js";
import { quote } from "../../../printing/literals.js";
import { ModuleScope } from "../../../printing/module-scope.js";
import type { Module } from "../../../printing/module.js";
import { typeContext, type TypeContext } from "../../../printing/type-text.js";
import { sortBy } from "../../../support/collections.js";
import type { Report } from "../../../support/diagnostics.js";
import { declareClass, declareInterface } from "./facade-class.js";
import { facadeHeader } from "./header.js";
import { modulePath, nameMembers } from "./names.js";
import type { FacadeStyle } from "./style.js";

export function printFacadeModule(
  facade: FacadeService,
  decls: readonly Decl[],
  folder: string,
  style: FacadeStyle,
  report: Report,
): Module {
  const names = nameMembers(facade, decls, report);
  const declared = [...names.types.values(), names.class, names.transportParameter, names.infoParameter];
  const scope = new ModuleScope(modulePath(facade, folder), declared);
  const context = typeContext(scope, style, ({ to }) => lookUp(names.types, to));
  const types = sortBy(decls, ({ id }) => lookUp(names.types, id)).map((decl) =>
    declareOwn(lookUp(names.types, decl.id), decl, context),
  );
  const declare = style.emit === "models" ? declareClass : declareInterface;
  return scope.print([...types, declare(facade, names, context, style)], facadeHeader(facade, style));
}

/** Any string fits a watcher's id, since `watcher` is optional, unless it is marked as another watcher's. */
function declareOwn(name: string, decl: Decl, context: TypeContext): TypeDeclaration {
  const declaration = declareType(name, decl, context);
  const watcher = watcherTaking(decl);
  if (watcher === undefined || declaration.kind !== StructureKind.TypeAlias) return declaration;
  return { ...declaration, type: `string & { readonly watcher?: ${quote(watcher)} }` };
}
