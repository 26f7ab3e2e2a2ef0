import {
  printStructure,
  StructureKind,
  type InterfaceDeclarationStructure,
  type JSDocableNodeStructure,
  type MethodSignatureStructure,
  type OptionalKind,
  type PropertySignatureStructure,
  type StatementStructures,
} from "ts-morph";
import { commentBlock } from "./doc-comment.js";

/** No text of ours holds these, since every control character from a schema is escaped. */
const [GAP, END] = ["\u0001", "\u0002"];

/**
 * The text of each statement, from one call of ts-morph. That makes several writers for each comment, member and type,
 * and each scans every character. These are most of the output, and are already text, so they go into what it prints.
 */
export function printStatements(all: readonly StatementStructures[]): string[] {
  const statements = all.flatMap((statement) => [outline(statement), END]);
  // `printStructure` only writes. Creating a source file would parse the text again, and take twice as long.
  const outlines = printStructure({ kind: StructureKind.SourceFile, statements }, { indentNumberOfSpaces: 2 }).split(
    END,
  );
  return all.map((statement, index) => filled(outlines[index]?.trim() ?? "", statement));
}

function outline(statement: StatementStructures): StatementStructures {
  if (statement.kind === StructureKind.Interface) return { ...statement, docs: [], properties: [], methods: [] };
  return statement.kind === StructureKind.TypeAlias ? { ...statement, docs: [], type: GAP } : statement;
}

function filled(text: string, statement: StatementStructures): string {
  if (statement.kind === StructureKind.Interface) return comments(statement) + text.slice(0, -1) + members(statement);
  if (statement.kind !== StructureKind.TypeAlias) return text;
  return comments(statement) + text.replace(GAP, () => indented(String(statement.type)));
}

function members({ properties = [], methods = [] }: InterfaceDeclarationStructure): string {
  const lines = [...properties.map(propertyText), ...methods.map(methodText)];
  return lines.length > 0 ? `  ${indented(lines.join("\n"))}\n}` : "}";
}

function propertyText(property: OptionalKind<PropertySignatureStructure>): string {
  return `${comments(property)}${property.isReadonly ? "readonly " : ""}${binding(property)};`;
}

function methodText(method: OptionalKind<MethodSignatureStructure>): string {
  const { name, parameters = [], returnType } = method;
  return `${comments(method)}${name}(${parameters.map(binding).join(", ")}): ${indented(String(returnType))};`;
}

function binding({
  name,
  hasQuestionToken,
  type,
}: {
  name: string;
  hasQuestionToken?: boolean;
  type?: unknown;
}): string {
  return `${name}${hasQuestionToken ? "?" : ""}: ${String(type)}`;
}

function comments({ docs = [] }: JSDocableNodeStructure): string {
  return docs.map((text) => `${commentBlock(String(text))}\n`).join("");
}

/** All lines but the first, and but those that are empty. */
function indented(text: string): string {
  return text.replace(/\n(?=.)/g, "\n  ");
}
