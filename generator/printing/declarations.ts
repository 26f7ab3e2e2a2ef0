import { StructureKind, type InterfaceDeclarationStructure, type TypeAliasDeclarationStructure } from "ts-morph";
import type { DeclId, Docs, Type } from "../graph/type.js";
import { refsIn } from "../graph/walk.js";
import { docComment } from "./doc-comment.js";
import { memberName } from "./literals.js";
import { fieldTypeText, isOptional, restTypeText, typeText, type TypeContext } from "./type-text.js";

export type TypeDeclaration = InterfaceDeclarationStructure | TypeAliasDeclarationStructure;

/** An exported interface for an object, and an exported alias for any other type. `base` is a twin to extend. */
export function declareType(
  name: string,
  { type, docs, base }: { type: Type; docs: Docs; base?: DeclId | undefined },
  context: TypeContext,
): TypeDeclaration {
  const common = { name, isExported: true, docs: docComment(withItemDocs(docs, type), type.default) };
  if (type.kind !== "object" || type.nullable || type.constraints?.enum) {
    return { kind: StructureKind.TypeAlias, ...common, type: typeText(type, context) };
  }
  const rest = restTypeText(type, context);
  // A member is repeated only to give it a type of this kind's own. It inherits its comment.
  const fields = base === undefined ? type.fields : type.fields.filter((field) => refsIn(field.type).size > 0);
  return {
    kind: StructureKind.Interface,
    ...common,
    extends: base === undefined ? [] : [context.nameOf({ kind: "ref", to: base })],
    indexSignatures: rest ? [{ keyName: "key", keyType: "string", returnType: rest }] : [],
    properties: fields.map((field) => ({
      name: memberName(field.name),
      hasQuestionToken: isOptional(field),
      type: fieldTypeText(field, context),
      docs: base === undefined ? docComment(withItemDocs(field.docs, field.type), field.type.default) : [],
    })),
  };
}

/** Items and map values that are printed inline have no comment of their own, so theirs joins their holder's. */
function withItemDocs(docs: Docs, type: Type): Docs {
  const item = type.kind === "array" ? type.of : type.kind === "object" ? type.rest : undefined;
  const text = item && withItemDocs(item.docs ?? {}, item).text;
  if (!text || docs.text?.includes(text)) return docs;
  return { ...docs, text: docs.text ? `${docs.text}\n\n${text}` : text };
}
