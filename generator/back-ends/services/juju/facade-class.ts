import { StructureKind, type ClassDeclarationStructure } from "ts-morph";
import { watcherIdType, type FacadeService, type Method } from "../../../graph/facade.js";
import { lookUp } from "../../../graph/graph.js";
import { docComment } from "../../../printing/doc-comment.js";
import { memberName, quote } from "../../../printing/literals.js";
import type { Binding, Interface } from "../../../printing/statement.js";
import { typeText, type TypeContext } from "../../../printing/type-text.js";
import type { Names } from "./names.js";
import type { FacadeStyle } from "./style.js";

const CALL_RUNTIME = "_runtime/juju/call.ts";
/** It adds a global overload of `concat` to what `call.ts` has. */
const FACADE_RUNTIME = "_runtime/juju/facade.ts";
const ITERABLES_RUNTIME = "_runtime/juju/iterables.ts";

interface Signature {
  name: string;
  docs: string[];
  parameters: Binding[];
  returnType: string;
}

/** The class is generic so that it keeps the whole type of the transport that it is given, as jujulib demands. */
export function declareClass(
  facade: FacadeService,
  names: Names,
  context: TypeContext,
  style: FacadeStyle,
): ClassDeclarationStructure {
  const { scope } = context;
  const { transportParameter: transport, infoParameter: info } = names;
  const runtime = style.client ? FACADE_RUNTIME : CALL_RUNTIME;
  const sender = scope.importType(runtime, "Sender");
  const identity = identityOf(facade, style).map(({ name, type, value }) =>
    style.hasLiteralIdentity ? { name, isReadonly: true, initializer: value } : { name, type, initializer: value },
  );
  return {
    kind: StructureKind.Class,
    name: names.class,
    isDefaultExport: true,
    docs: docComment(facade.docs),
    typeParameters: [
      {
        name: transport,
        constraint: sender,
        default: style.client ? sender : scope.importType(runtime, "TypedSender"),
      },
      { name: info, default: "unknown" },
    ],
    implements: [scope.importType(runtime, "Facade")],
    properties: [
      ...identity.map((property) => ({ ...property, isStatic: true })),
      ...identity,
      { name: "_transport", type: transport },
      { name: "_info", type: info },
    ],
    ctors: [
      {
        parameters: [
          { name: "transport", type: transport },
          { name: "info", type: info },
        ],
        statements: [
          "this._transport = transport;",
          "this._info = info;",
          `${scope.importValue(runtime, "bindMethods")}(this);`,
        ],
      },
    ],
    methods: facade.operations.map((method) => ({
      ...signatureOf(method, facade, names, context),
      statements: [
        `return ${scope.importValue(runtime, "call")}(this, ${quote(method.name)}, ${payloadOf(method, context)});`,
      ],
    })),
  };
}

/** What the class would offer, for output with no runtime code. */
export function declareInterface(
  facade: FacadeService,
  names: Names,
  context: TypeContext,
  style: FacadeStyle,
): Interface {
  return {
    kind: StructureKind.Interface,
    name: names.class,
    isDefaultExport: true,
    docs: docComment(facade.docs),
    properties: identityOf(facade, style).map(({ name, type }) => ({
      name,
      type,
      isReadonly: style.hasLiteralIdentity,
    })),
    methods: facade.operations.map((method) => signatureOf(method, facade, names, context)),
  };
}

function identityOf(
  { name, version }: FacadeService,
  { hasLiteralIdentity }: FacadeStyle,
): { name: string; type: string; value: string }[] {
  return [
    { name: "NAME", type: hasLiteralIdentity ? quote(name) : "string", value: quote(name) },
    { name: "VERSION", type: hasLiteralIdentity ? String(version) : "number", value: String(version) },
  ];
}

function signatureOf(method: Method, facade: FacadeService, names: Names, context: TypeContext): Signature {
  const { input, inputOptional = false, takesId, output } = method;
  // jujulib's methods demand an argument even where Juju takes none, so its users pass one.
  const parameter = takesId
    ? { type: `{ id: ${lookUp(names.types, facade.id + watcherIdType(facade.name))} }` }
    : { type: input ? typeText(input, context) : "unknown", hasQuestionToken: !input || inputOptional };
  return {
    name: memberName(lookUp(names.methods, method.name)),
    docs: docComment(method.docs),
    parameters: [{ name: "params", ...parameter }],
    returnType: `${context.scope.global("Promise")}<${output ? typeText(output, context) : "unknown"}>`,
  };
}

function payloadOf({ input, takesId }: Method, { arrays, scope }: TypeContext): string {
  if (takesId) return "{ id: params.id }";
  if (!input || arrays !== "iterable") return "{ params }";
  return `{ params: ${scope.importValue(ITERABLES_RUNTIME, "withArrays")}(params) }`;
}
