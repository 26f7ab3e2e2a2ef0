import { literalKey, quote, valueLiteral } from "../../printing/literals.js";
import type { Expression, Variable } from "../../validation/cel/expression.js";
import { isTermList, type CheckName, type RuntimeName, type Term } from "../../validation/term.js";

export type Name = CheckName | RuntimeName;

/** How a name is spelled depends on the module that it lands in. */
type Spell = (name: Name) => string;

/** A named check's term as a TypeScript expression. */
export function printTerm(whole: Term, spell: Spell): string {
  function print(term: Term, indent: string): string {
    if (term === null || typeof term !== "object") return valueLiteral(term);
    if (isTermList(term)) return `[${term.map((item) => print(item, indent)).join(", ")}]`;
    if ("data" in term) return valueLiteral(term.data);
    if ("check" in term) return spell(term);
    if ("cel" in term) return printExpression(term.cel, spell);
    const isTall = term === whole || takesLines(term);
    const inner = isTall ? `${indent}  ` : indent;
    const join = (items: readonly string[], padding: string): string =>
      isTall
        ? `${items.map((item) => `\n${inner}${item},`).join("")}\n${indent}`
        : padding + items.join(", ") + padding;
    if ("runtime" in term) {
      const name = spell(term.runtime);
      const args = term.args?.map((arg) => print(arg, inner));
      return args ? `${name}(${join(args, "")})` : name;
    }
    const entries = "record" in term ? Object.entries(term.record) : term.fields;
    const members = entries.map(([key, value]) => `${keyText(key)}: ${print(value, inner)}`);
    return members.length > 0 ? `{${join(members, " ")}}` : "{}";
  }
  return print(whole, "");
}

/** Fields and rules have a line each, and so do the members of what holds them. */
function takesLines(term: Term): boolean {
  if (term === null || typeof term !== "object" || isTermList(term)) return false;
  if ("runtime" in term) return term.args?.some(takesLines) ?? false;
  if (!("record" in term)) return "fields" in term || "cel" in term;
  return Object.values(term.record).some((member) => !isRecord(member) && takesLines(member));
}

function isRecord(term: Term): boolean {
  return term !== null && typeof term === "object" && "record" in term;
}

/** The compiler would type a member called `constructor` or `toString` by `Object`'s, and not as a schema. */
function keyText(key: string): string {
  return key in Object.prototype ? `[${quote(key)} as string]` : literalKey(key);
}

function printExpression(expression: Expression, spell: Spell): string {
  const print = (operand: Expression): string => printExpression(operand, spell);
  switch (expression.op) {
    case "constant":
      return valueLiteral(expression.value);
    case "int":
      return `${expression.digits}n`;
    case "double":
      return expression.digits;
    case "variable":
      return variableText({ name: expression.name, isUsed: true });
    case "call":
      return `${spell(expression.callee)}(${expression.args.map(print).join(", ")})`;
    case "list":
      return `[${expression.items.map(print).join(", ")}]`;
    case "spread":
      return `...${print(expression.list)}`;
    case "choice":
      return `(${print(expression.test)} ? ${print(expression.ifTrue)} : ${print(expression.ifFalse)})`;
    case "lambda":
      return `(${expression.variables.map(variableText).join(", ")}) => ${print(expression.body)}`;
  }
}

/** The `$` keeps a variable clear of keywords and imports, and `_` tells the compiler that one is unused on purpose. */
function variableText({ name, isUsed }: Variable): string {
  return `${isUsed ? "" : "_"}$${name}`;
}
