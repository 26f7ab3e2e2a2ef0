import {
  StructureKind,
  type ClassDeclarationStructure,
  type OptionalKind,
  type PropertyDeclarationStructure,
} from "ts-morph";
import { apiVersionOf, type Resource } from "../../graph/decl.js";
import type { ObjectType } from "../../graph/type.js";
import { docComment, withoutOwnName } from "../../printing/doc-comment.js";
import { memberName, quote } from "../../printing/literals.js";
import { fieldTypeText, isOptional, restTypeText, type TypeContext } from "../../printing/type-text.js";
import type { Placed } from "../layout/index.js";
import { MODEL_DATA, TYPE_META } from "./runtime.js";
import { hasWiderInput } from "./wider-input.js";

/** Fields that a class cannot have beside its own members. The runtime holds them aside, for `toJSON`. */
const HELD_ASIDE = ["constructor", "toJSON", "validate"];

/** The local names of what a model's class is built on. */
export interface Foundation {
  readonly model: string;
  /** Absent where models do not validate. */
  readonly schema: string | undefined;
}

export function declareClass(
  { definition, inKind: name }: Placed,
  type: ObjectType,
  { model, schema }: Foundation,
  context: TypeContext,
): ClassDeclarationStructure {
  const { scope } = context;
  const { resource, docs } = definition;
  const shape = `I${name}`;
  const heldAside = type.fields.map((field) => field.name).filter((key) => HELD_ASIDE.includes(key));
  const rest = restTypeText(type, context);
  const data = resource ? scope.importType(TYPE_META, "OptionalTypeMeta") : scope.importType(MODEL_DATA, "ModelData");
  const isWider = context.decls && hasWiderInput(definition, context.decls);
  const input = isWider ? `${scope.importType("_runtime/input.ts", "Input")}<${data}<${shape}>>` : `${data}<${shape}>`;
  const superArguments = [schema, resource && `${scope.importValue(TYPE_META, "typeMetaOf")}(${name})`, "data"];

  const fields = type.fields
    .filter((field) => !heldAside.includes(field.name))
    .map((field) => ({
      name: memberName(field.name),
      hasDeclareKeyword: true,
      hasQuestionToken: isOptional(field),
      type: fieldTypeText(field, context),
    }));
  const implemented = (): string =>
    heldAside.length > 0 ? `${scope.global("Omit")}<${shape}, ${heldAside.map(quote).join(" | ")}>` : shape;

  return {
    kind: StructureKind.Class,
    name,
    isExported: true,
    docs: docComment(withoutOwnName(docs, definition.name)),
    extends: `${model}<${shape}>`,
    // Methods fit no index signature but one of `unknown`.
    implements: rest === undefined || rest === "unknown" ? [implemented()] : [],
    properties: [
      ...(resource ? statics(resource) : []),
      ...(rest === "unknown" ? [{ name: "[key: string]", type: rest }] : []),
      ...fields,
    ],
    ctors: [
      {
        parameters: [{ name: "data", hasQuestionToken: true, type: input }],
        statements: [`super(${superArguments.filter(Boolean).join(", ")});`],
      },
    ],
    methods: resource && [
      {
        name: "is",
        isStatic: true,
        docs: ["Whether a value has this `apiVersion` and `kind`."],
        parameters: [{ name: "value", type: "unknown" }],
        returnType: `value is ${shape}`,
        statements: [`return ${scope.importValue(TYPE_META, "hasTypeMeta")}(value, ${name});`],
      },
    ],
  };
}

function statics(resource: Resource): OptionalKind<PropertyDeclarationStructure>[] {
  const { kind, plural, scope } = resource;
  return Object.entries({ apiVersion: apiVersionOf(resource), kind, plural, scope }).flatMap(([name, value]) =>
    value === undefined ? [] : { name, isStatic: true, isReadonly: true, initializer: quote(value) },
  );
}
