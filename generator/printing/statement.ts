import {
  printStructure,
  StructureKind,
  type OptionalKind,
  type PropertySignatureStructure,
  type StatementStructures,
} from "ts-morph";
import { commentBlock } from "./doc-comment.js";

/**
 * ts-morph makes several writers for each member of an interface, and each scans every character. Members are most of
 * the output, and are already text, so they are put into the declaration that it prints.
 */
export function printStatement(statement: StatementStructures): string {
  const print = (structure: StatementStructures): string => printStructure(structure, { indentNumberOfSpaces: 2 });
  if (statement.kind !== StructureKind.Interface || !statement.properties?.length || statement.methods?.length) {
    return print(statement);
  }
  const members = statement.properties
    .map(memberText)
    .join("\n")
    .replace(/^(?=.)/gm, "  ");
  return `${print({ ...statement, properties: [] }).slice(0, -1)}${members}\n}`;
}

function memberText({
  name,
  type,
  hasQuestionToken,
  isReadonly,
  docs = [],
}: OptionalKind<PropertySignatureStructure>): string {
  const comments = docs.map((text) => `${commentBlock(String(text))}\n`).join("");
  return `${comments}${isReadonly ? "readonly " : ""}${name}${hasQuestionToken ? "?" : ""}: ${String(type)};`;
}
