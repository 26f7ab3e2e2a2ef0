import { StructureKind } from "ts-morph";
import type { DeclId } from "../graph/type.js";
import { refsIn } from "../graph/walk.js";
import { typeComment, type Described } from "./doc-comment.js";
import { asInterface } from "./heritage.js";
import { memberName } from "./literals.js";
import type { Alias, Interface } from "./statement.js";
import { fieldTypeText, isOptional, restTypeText, typeText, type TypeContext } from "./type-text.js";

export type TypeDeclaration = Interface | Alias;

/** An exported interface for an object, and an exported alias for any other type. `base` is a twin to extend. */
export function declareType(
  name: string,
  subject: Described & { readonly base?: DeclId | undefined },
  context: TypeContext,
): TypeDeclaration {
  const { type, base, dialect } = subject;
  const common = { name, isExported: true, docs: typeComment(subject) };
  const heritage = asInterface(type, context);
  if (!heritage) return { kind: StructureKind.TypeAlias, ...common, type: typeText(type, context) };
  const { bases, own } = heritage;
  const rest = own && restTypeText(own, context);
  // Beside a twin, a member is repeated only to give it a type of this kind's own. It inherits its comment.
  const twin = type.kind === "object" && base !== undefined ? ({ kind: "ref", to: base } as const) : undefined;
  const fields = (own?.fields ?? []).filter((field) => !twin || refsIn(field.type).size > 0);
  return {
    kind: StructureKind.Interface,
    ...common,
    extends: (twin ? [twin] : bases).map(context.nameOf),
    indexSignatures: rest ? [{ keyName: "key", keyType: "string", returnType: rest }] : [],
    properties: fields.map((field) => ({
      name: memberName(field.name),
      hasQuestionToken: isOptional(field),
      type: fieldTypeText(field, context),
      docs: twin ? [] : typeComment({ ...field, dialect }),
    })),
  };
}
