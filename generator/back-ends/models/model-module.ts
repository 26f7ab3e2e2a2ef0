import { StructureKind, VariableDeclarationKind, type OptionalKind, type VariableDeclarationStructure } from "ts-morph";
import type { Options } from "../../config/options.js";
import { lookUp, type Graph } from "../../graph/graph.js";
import type { RefType, Type } from "../../graph/type.js";
import { declareType } from "../../printing/declarations.js";
import { typeComment } from "../../printing/doc-comment.js";
import { ModuleScope } from "../../printing/module-scope.js";
import type { Module } from "../../printing/module.js";
import type { Statement } from "../../printing/statement.js";
import { typeContext, type TypeContext } from "../../printing/type-text.js";
import type { Layout } from "../layout/index.js";
import { qualifiedNamesOf } from "../layout/qualified-names.js";
import type { Schemas } from "../validators/index.js";
import { enumLiteral } from "./enum-values.js";
import type { Member, ModelExport } from "./exports.js";
import { declareClass } from "./model-class.js";
import { modelModule, STANDARD_SCHEMA, TYPE_META, VALIDATOR, validatorModule } from "./runtime.js";

export interface Run {
  readonly graph: Graph;
  readonly layout: Layout;
  readonly options: Options;
  readonly schemas: Schemas | undefined;
}

/** The module of one kind or top-level definition, with the objects nested in it. */
export function printModelModule(
  path: string,
  members: readonly Member[],
  exported: readonly ModelExport[],
  run: Run,
): Module {
  const scope = new ModuleScope(
    path,
    exported.map(({ local }) => local),
  );
  const context = typeContext(scope, run.options, (ref) => referTo(ref, scope, run), run.graph);
  const qualified = exported.filter(({ name, local }) => name !== local);
  const namedExports = qualified.map(({ name, local, isValue }) => ({
    name: local,
    alias: name,
    isTypeOnly: !isValue,
  }));
  return scope.print([
    ...members.flatMap((member) => declare(member, context, run)),
    ...(qualified.length > 0 ? [{ kind: StructureKind.ExportDeclaration, namedExports } as const] : []),
  ]);
}

function declare(member: Member, context: TypeContext, run: Run): Statement[] {
  const { definition, inKind: name, twinOf, base } = member;
  const printed: Type = twinOf === undefined ? definition.type : { kind: "ref", to: twinOf };
  const shape = declareType(`I${name}`, { ...definition, type: printed, base }, context);
  return [shape, ...declareName(member, context, run)];
}

/** What has the type's own name, without the `I`. */
function declareName(member: Member, context: TypeContext, { layout, options, schemas }: Run): Statement[] {
  const { definition, inKind: name, role } = member;
  const { scope } = context;
  const shape = `I${name}`;
  const docs = role.is === "class" || role.is === "nothing" ? [] : typeComment(definition);
  const alias = { kind: StructureKind.TypeAlias, name, isExported: true, docs, type: shape } as const;
  const importSchema = (): string | undefined => {
    const schema = schemas && lookUp(schemas.exports, definition.id);
    return schema && scope.importValue(schema.module, schema.name);
  };
  switch (role.is) {
    case "nothing":
      return [];
    case "type":
      return [alias];
    case "enum":
      return [alias, constant({ name, initializer: enumLiteral(role.members) })];
    case "validator": {
      // An assertion works only through a name whose type is written out.
      const type = `${scope.importType(VALIDATOR, "Validator")}<${shape}${definition.orNull ? " | null" : ""}>`;
      const schema = definition.orNull ? `() => ({ allOf: [${importSchema()}], nullable: true })` : importSchema();
      const make = scope.importValue(validatorModule(definition.dialect), "validator");
      const initializer = `/* @__PURE__ */ ${make}${role.members ? `<${shape}>` : ""}(${schema})`;
      if (!role.members) return [alias, constant({ name, type, initializer })];
      const members = scope.declare("members");
      const both = `/* @__PURE__ */ ${scope.global("Object")}.assign(${initializer}, ${members})`;
      return [
        alias,
        constant({ name: members, initializer: enumLiteral(role.members) }, false),
        constant({ name, type: `${type} & typeof ${members}`, initializer: both }),
      ];
    }
    case "same class": {
      const { module, inKind } = lookUp(layout, role.target);
      const target = scope.importValue(module, inKind);
      return [{ ...alias, type: target }, constant({ name, type: `typeof ${target}`, initializer: target })];
    }
    case "class": {
      const model = scope.importValue(modelModule(options, [definition.dialect]), "Model");
      const declared = declareClass(member, role.body, { model, schema: importSchema() }, context);
      // The other classes of Kubernetes have exactly the members that those of kubernetes-models have.
      const isTyped = definition.dialect === "plain" || definition.resource !== undefined;
      const standard = schemas &&
        isTyped && {
          name: '"~standard"',
          hasDeclareKeyword: true,
          isStatic: true,
          isReadonly: true,
          type: `${scope.importType(STANDARD_SCHEMA, "Standard")}<${shape}${definition.orNull ? " | null" : ""}>`,
        };
      const orNull = schemas &&
        definition.orNull && { name: "orNull", isStatic: true, isReadonly: true, initializer: "null" };
      const properties = [...[standard, orNull].flatMap((one) => one || []), ...(declared.properties ?? [])];
      return [{ ...declared, properties, ...(role.isWhole ? {} : { implements: [] }) }];
    }
  }
}

function constant(declaration: OptionalKind<VariableDeclarationStructure>, isExported = true): Statement {
  const declarationKind = VariableDeclarationKind.Const;
  return { kind: StructureKind.VariableStatement, isExported, declarationKind, declarations: [declaration] };
}

function referTo({ to }: RefType, scope: ModuleScope, { layout }: Run): string {
  const { definition, module, inKind } = lookUp(layout, to);
  // Qualified names seldom clash, so they need no local alias.
  const ownName = { ...definition, qualifiedNames: definition.qualifiedNames.slice(0, 1) };
  const [qualified = inKind] = module === scope.path ? [] : qualifiedNamesOf(ownName);
  const name = scope.importType(module, `I${qualified}`);
  return definition.resource ? `${scope.importType(TYPE_META, "OptionalTypeMeta")}<${name}>` : name;
}
