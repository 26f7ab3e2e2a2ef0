import {
  printStructure,
  StructureKind,
  type InterfaceDeclarationStructure,
  type StatementStructures,
  type TypeAliasDeclarationStructure,
} from "ts-morph";
import { commentBlock } from "./doc-comment.js";

interface Commented {
  readonly docs?: readonly string[];
}

export interface Binding {
  readonly name: string;
  readonly hasQuestionToken?: boolean;
  readonly type: string;
}

export interface Property extends Binding, Commented {
  readonly isReadonly?: boolean;
}

export interface MethodSignature extends Commented {
  readonly name: string;
  readonly typeParameters?: readonly string[];
  readonly parameters?: readonly Binding[];
  readonly returnType: string;
}

type Heading = "kind" | "name" | "isExported" | "isDefaultExport" | "typeParameters";

export interface Interface
  extends Pick<InterfaceDeclarationStructure, Heading | "extends" | "indexSignatures">, Commented {
  readonly properties?: readonly Property[];
  readonly methods?: readonly MethodSignature[];
}

export interface Alias extends Pick<TypeAliasDeclarationStructure, Heading>, Commented {
  readonly type: string;
}

/** Code that is already text. ts-morph takes several times as long to print hundreds of overloads. */
export interface Written extends Commented {
  readonly kind: "written";
  readonly text: string;
}

/** ts-morph's statements, except that an interface and an alias have only the parts that are printed here. */
export type Statement =
  | Exclude<StatementStructures, InterfaceDeclarationStructure | TypeAliasDeclarationStructure>
  | Interface
  | Alias
  | Written;

/** No text of ours holds these, since every control character from a schema is escaped. */
const [GAP, END] = ["\u0001", "\u0002"];

/**
 * The text of each statement, from one call of ts-morph. That makes several writers for each comment, member and type,
 * and each scans every character. These are most of the output, and are already text, so they go into what it prints.
 */
export function printStatements(all: readonly Statement[]): string[] {
  const statements = all.flatMap((statement) => [outline(statement), END]);
  // `printStructure` only writes. Creating a source file would parse the text again, and take twice as long.
  const outlines = printStructure({ kind: StructureKind.SourceFile, statements }, { indentNumberOfSpaces: 2 }).split(
    END,
  );
  return all.map((statement, index) => filled(outlines[index]?.trim() ?? "", statement));
}

function outline(statement: Statement): StatementStructures | string {
  if (statement.kind === "written") return "";
  if (statement.kind === StructureKind.Interface) return { ...statement, docs: [], properties: [], methods: [] };
  return statement.kind === StructureKind.TypeAlias ? { ...statement, docs: [], type: GAP } : statement;
}

function filled(text: string, statement: Statement): string {
  if (statement.kind === "written") return comments(statement) + statement.text;
  if (statement.kind === StructureKind.Interface) return comments(statement) + text.slice(0, -1) + members(statement);
  if (statement.kind !== StructureKind.TypeAlias) return text;
  return comments(statement) + text.replace(GAP, () => indented(statement.type));
}

function members({ properties = [], methods = [] }: Interface): string {
  const lines = [...properties.map(propertyText), ...methods.map(methodText)];
  return lines.length > 0 ? `  ${indented(lines.join("\n"))}\n}` : "}";
}

function propertyText(property: Property): string {
  return `${comments(property)}${property.isReadonly ? "readonly " : ""}${binding(property)};`;
}

export function methodText(method: MethodSignature): string {
  const { name, typeParameters, parameters = [], returnType } = method;
  const generics = typeParameters ? `<${typeParameters.join(", ")}>` : "";
  return `${comments(method)}${name}${generics}(${parameters.map(binding).join(", ")}): ${indented(returnType)};`;
}

function binding({ name, hasQuestionToken, type }: Binding): string {
  return `${name}${hasQuestionToken ? "?" : ""}: ${type}`;
}

function comments({ docs = [] }: Commented): string {
  return docs.map((text) => `${commentBlock(text)}\n`).join("");
}

/** All lines but the first, and but those that are empty. */
export function indented(text: string): string {
  return text.replace(/\n(?=.)/g, "\n  ");
}
