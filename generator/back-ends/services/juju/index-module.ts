import { StructureKind, VariableDeclarationKind } from "ts-morph";
import type { FacadeService } from "../../../graph/facade.js";
import { typeName } from "../../../printing/identifiers.js";
import { quote } from "../../../printing/literals.js";
import { ModuleScope } from "../../../printing/module-scope.js";
import type { Module } from "../../../printing/module.js";
import { specifier } from "../../../printing/paths.js";
import type { Statement } from "../../../printing/statement.js";
import { className, modulePath } from "./names.js";
import type { FacadeStyle } from "./style.js";

/** Exports each version's module as a namespace, and by default all of the classes. `versions` is lowest first. */
export function printIndexModule(
  name: string,
  versions: readonly FacadeService[],
  folder: string,
  style: FacadeStyle,
): Module {
  const path = `${folder}/index.ts`;
  const isTypeOnly = style.emit === "interfaces";
  const modules = versions.map((facade) => ({
    local: className(facade),
    from: { moduleSpecifier: specifier(path, modulePath(facade, folder)), isTypeOnly },
  }));
  const namespaces = modules.map(({ local, from }): Statement => ({
    kind: StructureKind.ExportDeclaration,
    namespaceExport: local,
    ...from,
  }));
  const scope = new ModuleScope(path, []);
  if (isTypeOnly) return scope.print(namespaces);

  const imports = modules.map(({ local, from }): Statement => ({
    kind: StructureKind.ImportDeclaration,
    defaultImport: local,
    ...from,
  }));
  // The client tells versions apart by a literal `VERSION`.
  const classes = versions.map((facade) => {
    const local = className(facade);
    return style.hasLiteralIdentity || !style.client
      ? local
      : `${local} as typeof ${local} & { VERSION: ${facade.version} }`;
  });
  const initializer = `{ name: ${quote(name)} as const, versions: [${classes.join(", ")}] }`;
  return scope.print([
    ...imports,
    ...namespaces,
    {
      kind: StructureKind.VariableStatement,
      declarationKind: VariableDeclarationKind.Const,
      declarations: [{ name: typeName(name), initializer }],
    },
    { kind: StructureKind.ExportAssignment, isExportEquals: false, expression: typeName(name) },
  ]);
}
