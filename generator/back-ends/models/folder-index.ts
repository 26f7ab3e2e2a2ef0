import { StructureKind, type ExportDeclarationStructure } from "ts-morph";
import { exactSpelling } from "../../printing/identifiers.js";
import { ModuleScope } from "../../printing/module-scope.js";
import type { Module } from "../../printing/module.js";
import { groupBy, sortBy } from "../../support/collections.js";
import { NameScope, type Claim } from "../../support/names.js";
import type { ModelExport } from "./exports.js";

/** Exports all that a folder's modules do. Where two export the same name, the types' names in their package decide. */
export function printFolderIndex(folder: string, exported: readonly ModelExport[]): Module {
  const scope = new ModuleScope(`${folder}/index.ts`, []);
  const claims = withoutRepeatedAliases(exported).map((entry) => ({ ...claimOf(entry), entry }));
  const names = new NameScope().settle(claims, ({ rank }) => rank);
  const allByModule = groupBy(exported, ({ of }) => of.module);
  const byModule = groupBy(names, ([{ entry }]) => entry.of.module);
  return scope.print(
    sortBy(byModule, ([module]) => module).map(([module, entries]): ExportDeclarationStructure => {
      const all = { kind: StructureKind.ExportDeclaration, moduleSpecifier: scope.reexport(module) } as const;
      const isComplete = entries.length === allByModule.get(module)?.length;
      if (isComplete && entries.every(([{ entry }, name]) => entry.name === name)) return all;
      const namedExports = entries.map(([{ entry }, name]) => ({
        name: entry.name,
        alias: name === entry.name ? undefined : name,
        isTypeOnly: !entry.isValue,
      }));
      return { ...all, namedExports };
    }),
  );
}

/** An alias of a plain schema has a module, and its target's module has its name too. The index needs it once. */
function withoutRepeatedAliases(exported: readonly ModelExport[]): ModelExport[] {
  const aliases = exported.filter(({ of, name, local }) => name === local && of.definition.type.kind === "ref");
  const names = new Set(aliases.map(({ name }) => name));
  return exported.filter(
    ({ of, name, local }) => name === local || of.definition.dialect !== "plain" || !names.has(name),
  );
}

/** A class can still meet an interface here: kind `IPool`, and kind `Pool`. */
function claimOf({ of, name, local, isInterface }: ModelExport): Claim & { readonly rank: number } {
  const prefix = isInterface ? "I" : "";
  const exact = `${prefix}${of.exact}$${exactSpelling(name)}`;
  if (name !== local) return { spellings: [name, exact], rank: 2 };
  return { spellings: [prefix + of.inPackage, isInterface ? `I${of.inPackage}$` : exact], rank: isInterface ? 1 : 0 };
}
