import { StructureKind, type StatementStructures } from "ts-morph";
import type { Options } from "../../config/options.js";
import { lookUp, type Graph } from "../../graph/graph.js";
import type { RefType, Type } from "../../graph/type.js";
import { declareType } from "../../printing/declarations.js";
import { docComment } from "../../printing/doc-comment.js";
import { ModuleScope } from "../../printing/module-scope.js";
import type { Module } from "../../printing/module.js";
import type { TypeContext } from "../../printing/type-text.js";
import { isModel } from "../layout/classes.js";
import type { Layout, Placed } from "../layout/index.js";
import { qualifiedNamesOf } from "../layout/qualified-names.js";
import type { Schemas } from "../validators/index.js";
import type { ModelExport } from "./exports.js";
import { declareClass } from "./model-class.js";
import { modelModule, TYPE_META } from "./runtime.js";

export interface Run {
  readonly graph: Graph;
  readonly layout: Layout;
  readonly options: Options;
  readonly schemas: Schemas | undefined;
}

/** The module of one kind or top-level definition, with the objects nested in it. */
export function printModelModule(
  path: string,
  members: readonly Placed[],
  exported: readonly ModelExport[],
  run: Run,
): Module {
  const scope = new ModuleScope(
    path,
    exported.map(({ local }) => local),
  );
  const context: TypeContext = {
    scope,
    arrays: run.options.arrays,
    spelling: "long",
    nameOf: (ref) => referTo(ref, scope, run),
  };
  const qualified = exported.filter(({ name, local }) => name !== local);
  const namedExports = qualified.map(({ name, local, isClass }) => ({
    name: local,
    alias: name,
    isTypeOnly: !isClass,
  }));
  return scope.print([
    ...members.flatMap((member) => declare(member, context, run)),
    ...(qualified.length > 0 ? [{ kind: StructureKind.ExportDeclaration, namedExports } as const] : []),
  ]);
}

function declare(member: Placed, context: TypeContext, { graph, options, schemas }: Run): StatementStructures[] {
  const { definition, inKind: name, twinOf } = member;
  const { id, type, docs, nestedIn } = definition;
  const printed: Type = twinOf === undefined ? type : { kind: "ref", to: twinOf };
  const shape = declareType(`I${name}`, { type: printed, docs }, context);
  if (type.kind === "object" && isModel(definition, graph.decls)) {
    const { scope } = context;
    const schema = schemas && lookUp(schemas.exports, id);
    const foundation = {
      model: scope.importValue(modelModule(options), "Model"),
      schema: schema && scope.importValue(schema.module, schema.name),
    };
    return [shape, declareClass(member, type, foundation, context)];
  }
  return nestedIn
    ? [shape]
    : [shape, { kind: StructureKind.TypeAlias, name, isExported: true, docs: docComment(docs), type: `I${name}` }];
}

function referTo({ to }: RefType, scope: ModuleScope, { layout }: Run): string {
  const { definition, module, inKind } = lookUp(layout, to);
  // Qualified names seldom clash, so they need no local alias.
  const [qualified = inKind] = module === scope.path ? [] : qualifiedNamesOf(definition);
  const name = scope.importType(module, `I${qualified}`);
  return definition.resource ? `${scope.importType(TYPE_META, "OptionalTypeMeta")}<${name}>` : name;
}
