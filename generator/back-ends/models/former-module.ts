import { StructureKind } from "ts-morph";
import { ModuleScope } from "../../printing/module-scope.js";
import type { Module } from "../../printing/module.js";
import { exportsOf, type Member, type ModelExport } from "./exports.js";

interface FormerModule {
  readonly module: Module;
  /** Those of its exports that have another name now. */
  readonly renamed: readonly ModelExport[];
}

/** The module that a release wrote for these definitions, if they have moved. It has only deprecated aliases. */
export function printFormerModule(members: readonly [Member, ...Member[]]): FormerModule | undefined {
  const [{ module, former }] = members;
  if (former.module === module) return undefined;
  const scope = new ModuleScope(former.module, []);
  const current = new Map(members.map(({ definition, inKind }) => [definition.id, inKind]));
  const exported = exportsOf(members.map((member) => ({ ...member, ...member.former })));
  const namedExports = exported.map(({ of, name, isInterface, isValue }) => {
    const target = `${isInterface ? "I" : ""}${current.get(of.definition.id)}`;
    // An editor heeds the tag on each name, and not on the statement.
    return `/** @deprecated */ ${isValue ? "" : "type "}${target}${target === name ? "" : ` as ${name}`}`;
  });
  const moduleSpecifier = scope.reexport(module);
  return {
    module: scope.print([
      { kind: StructureKind.ExportDeclaration, moduleSpecifier, namedExports: [namedExports.join(", ")] },
    ]),
    renamed: exported.filter(({ of }) => of.inKind !== current.get(of.definition.id)),
  };
}
