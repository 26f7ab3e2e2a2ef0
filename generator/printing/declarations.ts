import { StructureKind, type InterfaceDeclarationStructure, type TypeAliasDeclarationStructure } from "ts-morph";
import type { Docs, Type } from "../graph/type.js";
import { docComment } from "./doc-comment.js";
import { memberName } from "./literals.js";
import { fieldTypeText, isOptional, restTypeText, typeText, type TypeContext } from "./type-text.js";

export type TypeDeclaration = InterfaceDeclarationStructure | TypeAliasDeclarationStructure;

/** An exported interface for an object, and an exported alias for any other type. */
export function declareType(
  name: string,
  { type, docs }: { type: Type; docs: Docs },
  context: TypeContext,
): TypeDeclaration {
  const common = { name, isExported: true, docs: docComment(withItemDocs(docs, type), type.default) };
  if (type.kind !== "object" || type.nullable || type.constraints?.enum) {
    return { kind: StructureKind.TypeAlias, ...common, type: typeText(type, context) };
  }
  const rest = restTypeText(type, context);
  return {
    kind: StructureKind.Interface,
    ...common,
    indexSignatures: rest ? [{ keyName: "key", keyType: "string", returnType: rest }] : [],
    properties: type.fields.map((field) => ({
      name: memberName(field.name),
      hasQuestionToken: isOptional(field),
      type: fieldTypeText(field, context),
      docs: docComment(withItemDocs(field.docs, field.type), field.type.default),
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
