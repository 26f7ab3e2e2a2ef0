import { StructureKind, VariableDeclarationKind } from "ts-morph";
import type { Options } from "../../../config/options.js";
import type { HttpService } from "../../../graph/http.js";
import { docComment } from "../../../printing/doc-comment.js";
import { valueLiteral } from "../../../printing/literals.js";
import { ModuleScope } from "../../../printing/module-scope.js";
import type { Module } from "../../../printing/module.js";
import { fileStem } from "../../../printing/paths.js";
import { indented, methodText, type Binding, type Statement } from "../../../printing/statement.js";
import type { TypeContext } from "../../../printing/type-text.js";
import type { Call } from "./calls.js";
import { descriptorOf, omitsFields, READ_ONLY } from "./descriptor.js";
import type { Refinements } from "./readers.js";
import { itemMembers, itemName, replyMembers, replyName } from "./reply-type.js";
import { declareRequest, requestName } from "./request-type.js";
import { fromRuntime } from "./runtime-code.js";
import { PATHS } from "./shared-types.js";
import { signaturesOf } from "./signatures.js";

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
  const docs = docComment(service.docs);
  if (emit === "interfaces") {
    const methods = calls.flatMap((call) =>
      signaturesOf(call, context, true).map((one) => ({ ...one, name: call.operation.name })),
    );
    return scope.print([{ kind: StructureKind.Interface, name, isExported: true, docs, methods }, ...types]);
  }
  const code = functions
    ? calls.map((call): Statement => ({ kind: "written", text: functionText(call, context) }))
    : [{ kind: "written", docs, text: classText(name, calls, context) } as const];
  return scope.print([...(calls.some(omitsFields) ? [declareReadOnly(service)] : []), ...code, ...types]);
}

function declareReadOnly({ readOnly }: HttpService): Statement {
  const initializer = `[${readOnly.map(valueLiteral).join(",\n")}] as const`;
  const declarations = [{ name: READ_ONLY, initializer }];
  return { kind: StructureKind.VariableStatement, declarationKind: VariableDeclarationKind.Const, declarations };
}

function clientType({ scope }: Context): string {
  return `${scope.importType("openapi-fetch", "Client")}<${scope.importType(PATHS, "paths")}>`;
}

/** The overloads and the body of a method or a function. `name` has the keywords before it, and `client` is code. */
function callableText(call: Call, name: string, client: string, before: readonly Binding[], context: Context): string {
  const { scope, refinements } = context;
  const overloads = signaturesOf(call, context, before.length === 0).map((one) => ({
    ...one,
    name,
    parameters: [...before, ...one.parameters],
  }));
  const parameters = overloads.at(-1)?.parameters ?? [];
  const heading = methodText({ name, parameters, returnType: `${scope.global("Promise")}<unknown>` }).slice(0, -1);
  const body = fromRuntime(scope, "call", "call", client, descriptorOf(call, scope, refinements), "request");
  return [...overloads.map(methodText), heading + block(`return ${body};`)].join("\n");
}

function block(code: string): string {
  return ` {\n  ${indented(code)}\n}`;
}

function classText(name: string, calls: readonly Call[], context: Context): string {
  const { scope } = context;
  const client = fromRuntime(scope, "held-client", "clientOf", "this");
  const hold = fromRuntime(scope, "held-client", "holdClient", "this", "client");
  const members = [
    `constructor(client: ${clientType(context)})${block(`${hold};`)}`,
    ...calls.map((call) => callableText(call, call.operation.name, client, [], context)),
  ];
  return `export class ${name}${block(members.join("\n\n"))}`;
}

function functionText(call: Call, context: Context): string {
  const { name } = call.operation;
  const before = [{ name: "client", type: clientType(context) }];
  if (!RESERVED.has(name)) return callableText(call, `export function ${name}`, "client", before, context);
  const local = context.scope.declare(name);
  return `${callableText(call, `function ${local}`, "client", before, context)}\nexport { ${local} as ${name} };`;
}
