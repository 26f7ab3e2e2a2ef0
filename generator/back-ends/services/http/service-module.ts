import { StructureKind, VariableDeclarationKind, type ClassDeclarationStructure } from "ts-morph";
import type { Options } from "../../../config/options.js";
import { entriesOf, type HttpOperation, type HttpService } from "../../../graph/http.js";
import { docComment } from "../../../printing/doc-comment.js";
import { valueLiteral } from "../../../printing/literals.js";
import { ModuleScope } from "../../../printing/module-scope.js";
import type { Module } from "../../../printing/module.js";
import { fileStem } from "../../../printing/paths.js";
import type { Binding, Statement } from "../../../printing/statement.js";
import type { TypeContext } from "../../../printing/type-text.js";
import type { Call } from "./calls.js";
import { descriptorOf, READ_ONLY } from "./descriptor.js";
import { replyMembers, replyName } from "./reply-type.js";
import { declareRequest, mediaTypeText, requestName } from "./request-type.js";
import { PATHS } from "./shared-types.js";

interface Signature {
  name: string;
  docs: string[];
  parameters: Binding[];
  returnType: string;
}

/** The class of one tag, or its interface, after the types that its methods take and give. */
export function printServiceModule(
  service: HttpService,
  calls: readonly Call[],
  { emit }: Options,
  contextOf: (scope: ModuleScope) => TypeContext,
): Module {
  const name = `${service.typeName}Api`;
  const declared = [name, READ_ONLY, ...calls.map(requestName), ...calls.map(replyName)];
  const scope = new ModuleScope(`operations/${fileStem(service.slug)}.ts`, declared);
  const context = contextOf(scope);
  const types = calls.flatMap((call): Statement[] => [
    declareRequest(call, context),
    {
      kind: StructureKind.TypeAlias,
      isExported: true,
      name: replyName(call),
      type: replyMembers(call, context).join("\n| "),
    },
  ]);
  const common = { name, isExported: true, docs: docComment(service.docs) };
  if (emit === "interfaces") {
    const methods = calls.flatMap((call) => signaturesOf(call, context));
    return scope.print([{ kind: StructureKind.Interface, ...common, methods }, ...types]);
  }
  return scope.print([...declareReadOnly(service), { ...declareClass(calls, context), ...common }, ...types]);
}

function declareReadOnly({ readOnly }: HttpService): Statement[] {
  if (readOnly.length === 0) return [];
  const initializer = `[${readOnly.map(valueLiteral).join(",\n")}] as const`;
  const declarations = [{ name: READ_ONLY, initializer }];
  return [{ kind: StructureKind.VariableStatement, declarationKind: VariableDeclarationKind.Const, declarations }];
}

function declareClass(calls: readonly Call[], context: TypeContext): ClassDeclarationStructure {
  const { scope } = context;
  const client = `${scope.importType("openapi-fetch", "Client")}<${scope.importType(PATHS, "paths")}>`;
  const send = scope.importValue("_runtime/http/call.ts", "call");
  return {
    kind: StructureKind.Class,
    properties: [{ name: "#client", isReadonly: true, type: client }],
    ctors: [{ parameters: [{ name: "client", type: client }], statements: ["this.#client = client;"] }],
    methods: calls.map((call) => {
      const statements = [`return ${send}(this.#client, ${descriptorOf(call)}, request);`];
      const overloads = signaturesOf(call, context);
      const usual = overloads.at(-1);
      if (usual && overloads.length === 1) return { ...usual, statements };
      const returnType = `${scope.global("Promise")}<unknown>`;
      return { name: call.operation.name, parameters: usual?.parameters, returnType, overloads, statements };
    }),
  };
}

/** One for each media type that a caller can ask for, and last the usual one, which is what `ReturnType` sees. */
function signaturesOf(call: Call, context: TypeContext): Signature[] {
  const { name, inputOptional = false } = call.operation;
  const promise = context.scope.global("Promise");
  const docs = describe(call.operation);
  return [
    ...call.alternatives.map((accept) => ({
      name,
      docs,
      parameters: [{ name: "request", type: `${requestName(call)} & { accept: ${mediaTypeText({ name: accept })} }` }],
      returnType: `${promise}<${replyMembers(call, context, accept).join(" | ")}>`,
    })),
    {
      name,
      docs,
      parameters: [{ name: "request", type: requestName(call), hasQuestionToken: inputOptional }],
      returnType: `${promise}<${replyName(call)}>`,
    },
  ];
}

/** A parameter has its first paragraph here, and its whole text where it is declared. */
function describe({ docs, verb, path, input }: HttpOperation): string[] {
  const parameters = input.fields.flatMap((part) => {
    const members = part.name === "body" ? [] : entriesOf(part.type);
    const named = members.map((field) => ({ ...field, name: `${part.name}.${field.name}` }));
    return [part, ...named].flatMap(({ name, docs: { text } }) =>
      text ? `@param request.${name} ${text.replace(/\n\s*\n.*/s, "").replace(/\s+/g, " ")}` : [],
    );
  });
  const text = [docs.text, `\`${verb} ${path}\``, parameters.join("\n")].filter(Boolean).join("\n\n");
  return docComment({ ...docs, text });
}
