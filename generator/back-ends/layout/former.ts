import { posix } from "node:path";
import type { Decl } from "../../graph/decl.js";
import { byId } from "../../graph/graph.js";
import type { DeclId } from "../../graph/type.js";
import { fileStem } from "../../printing/paths.js";
import { NameScope } from "../../support/names.js";
import { pascalCase } from "../../support/pascal-case.js";
import { nameDefinitions, type Names } from "./names.js";

/** The names that a release gave to the definitions of one package, unless it gave them all today's. */
export function formerNamesOf(members: readonly Decl[]): Map<DeclId, Names> | undefined {
  if (!members.some(({ formerName }) => formerName)) return undefined;
  const former = members.map((decl) => ({ ...decl, name: decl.formerName ?? decl.name }));
  return nameDefinitions(former, byId(former), () => {});
}

/** Where a module is written, and where a release wrote it. */
export interface Paths {
  readonly module: string;
  readonly formerModule: string;
}

/**
 * A model whose name has to be escaped in a path, as `Page_Order_` is in `Page_5f_Order_5f_.ts`, moves to a file that is
 * named as its class is, if no other wants that. `escaped` has the paths before any has moved.
 */
export function moveModels(escaped: ReadonlyMap<Decl, string>): Map<DeclId, Paths> {
  const beside = (path: string, name: string): string => `${posix.dirname(path)}/${fileStem(name)}.ts`;
  const models = Array.from(escaped, ([{ id, name, formerName }, path]) => {
    // A name such as `aux`, which Windows keeps for itself, would only change its case.
    const moves = /[^A-Za-z\d-]/.test(name) && !/^(?:index)?$/i.test(pascalCase(name));
    const spellings = moves ? ([beside(path, pascalCase(name)), path] as const) : ([path] as const);
    return { id, moves, spellings, formerModule: formerName ? beside(path, formerName) : path, formerName };
  });
  const aliases = models.flatMap(({ formerName, formerModule }) => (formerName ? formerModule : []));
  const settled = new NameScope(aliases, { ignoresCase: true }).settle(models, ({ moves }) => Number(moves));
  return new Map(Array.from(settled, ([{ id, formerModule }, module]) => [id, { module, formerModule }]));
}
