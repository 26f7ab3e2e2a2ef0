import { StructureKind, VariableDeclarationKind, type ClassDeclarationStructure } from "ts-morph";
import type { Options } from "../../../config/options.js";
import type { HttpService } from "../../../graph/http.js";
import { docComment } from "../../../printing/doc-comment.js";
import { valueLiteral } from "../../../printing/literals.js";
import { ModuleScope } from "../../../printing/module-scope.js";
import type { Module } from "../../../printing/module.js";
import { fileStem } from "../../../printing/paths.js";
import type { Binding, Statement } from "../../../printing/statement.js";
import type { TypeContext } from "../../../printing/type-text.js";
import type { Call } from "./calls.js";
import { descriptorOf, omitsFields, READ_ONLY } from "./descriptor.js";
import type { Refinements } from "./readers.js";
import { itemMembers, itemName, replyMembers, replyName } from "./reply-type.js";
import { declareRequest, requestName } from "./request-type.js";
import { fromRuntime } from "./runtime-code.js";
import { PATHS } from "./shared-types.js";
import { signaturesOf, type Signature } from "./signatures.js";

/** What a method may be called and a function may not. */
const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof undefined var void while with yield exports require globalThis`.split(
    /\s+/,
  ),
);

interface Context extends TypeContext {
  readonly refinements: Refinements;
}

/** The class of one tag, its interface or its functions, before the types that they take and give. */
export function printServiceModule(
  service: HttpService,
  calls: readonly Call[],
  { emit, functions }: Options,
  contextOf: (scope: ModuleScope) => TypeContext,
  refinements: Refinements,
): Module {
  const name = `${service.typeName}Api`;
  const values = functions ? calls.map(({ operation }) => operation.name) : [name];
  const declared = [
    ...values,
    READ_ONLY,
    ...calls.flatMap((call) => [requestName(call), replyName(call), itemName(call)]),
  ];
  const scope = new ModuleScope(`operations/${fileStem(service.slug)}.ts`, declared);
  const context = { ...contextOf(scope), refinements };
  const alias = (name: string, members: readonly string[]): Statement[] =>
    members.length > 0 ? [{ kind: StructureKind.TypeAlias, isExported: true, name, type: members.join("\n| ") }] : [];
  const types = calls.flatMap((call) => [
    declareRequest(call, context),
    ...alias(replyName(call), replyMembers(call, context)),
    ...alias(itemName(call), itemMembers(call, context)),
  ]);
  const common = { name, isExported: true, docs: docComment(service.docs) };
  if (emit === "interfaces") {
    const methods = calls.flatMap((call) =>
      signaturesOf(call, context, true).map((one) => ({ ...one, name: call.operation.name })),
    );
    return scope.print([{ kind: StructureKind.Interface, ...common, methods }, ...types]);
  }
  const code = functions
    ? calls.flatMap((call) => declareFunction(call, context))
    : [{ ...declareClass(calls, context), ...common }];
  return scope.print([...(calls.some(omitsFields) ? [declareReadOnly(service)] : []), ...code, ...types]);
}

function declareReadOnly({ readOnly }: HttpService): Statement {
  const initializer = `[${readOnly.map(valueLiteral).join(",\n")}] as const`;
  const declarations = [{ name: READ_ONLY, initializer }];
  return { kind: StructureKind.VariableStatement, declarationKind: VariableDeclarationKind.Const, declarations };
}

function clientParameter({ scope }: Context): Binding {
  return {
    name: "client",
    type: `${scope.importType("openapi-fetch", "Client")}<${scope.importType(PATHS, "paths")}>`,
  };
}

/** What a method and a function have in common. `client` is the expression for that, and `before` declares it. */
function callable(
  call: Call,
  client: string,
  before: readonly Binding[],
  context: Context,
): Omit<Signature, "docs"> & { overloads: Signature[]; statements: string[] } {
  const { scope, refinements } = context;
  const overloads = signaturesOf(call, context, before.length === 0).map((one) => ({
    ...one,
    parameters: [...before, ...one.parameters],
  }));
  return {
    overloads,
    parameters: overloads.at(-1)?.parameters ?? [],
    returnType: `${scope.global("Promise")}<unknown>`,
    statements: [
      `return ${fromRuntime(scope, "call", "call", client, descriptorOf(call, scope, refinements), "request")};`,
    ],
  };
}

function declareClass(calls: readonly Call[], context: Context): ClassDeclarationStructure {
  const { scope } = context;
  const client = fromRuntime(scope, "held-client", "clientOf", "this");
  const statements = [`${fromRuntime(scope, "held-client", "holdClient", "this", "client")};`];
  return {
    kind: StructureKind.Class,
    ctors: [{ parameters: [clientParameter(context)], statements }],
    methods: calls.map((call) => ({ name: call.operation.name, ...callable(call, client, [], context) })),
  };
}

function declareFunction(call: Call, context: Context): Statement[] {
  const { name } = call.operation;
  const local = RESERVED.has(name) ? context.scope.declare(name) : name;
  const parts = callable(call, "client", [clientParameter(context)], context);
  const declaration = { kind: StructureKind.Function, name: local, isExported: local === name, ...parts } as const;
  const renamed = { kind: StructureKind.ExportDeclaration, namedExports: [`${local} as ${name}`] } satisfies Statement;
  return local === name ? [declaration] : [declaration, renamed];
}
