import type { ASTNode } from "@marcbachmann/cel-js";
import { DEFAULT_MINOR } from "../../graph/release.js";
import { compile } from "../../validation/cel/compile.js";
import type { CelFunction } from "../../validation/cel/functions.js";
import { optionalOperand, TOO_DEEP } from "../../validation/cel/parse.js";
import { qualifiedName, resolveCall } from "../../validation/cel/translate.js";
import { adviceOn } from "./advice.js";
import type { Declared } from "./declared.js";
import { fieldType } from "./fields.js";
import { formatProblem, literalProblem } from "./literals.js";
import { MACROS, variableTypes, type Macro } from "./macros.js";
import { fitting, overloadsOf, type Overload } from "./signatures.js";
import { BOOL, common, describe, DYN, isOpen, isSame, isVague, OPEN, typeOf, type CelType } from "./types.js";

/** An expression whose every part has a type. */
export interface Typed {
  readonly op: "literal" | "variable" | "field" | "has" | "list" | "map" | "call" | "macro";
  readonly type: CelType;
  /** Of the variable, the field, the callee or the macro. */
  readonly name: string;
  /** A receiver comes first, and a map's keys come before its values. */
  readonly args: readonly Typed[];
  readonly value?: unknown;
  readonly overloads?: readonly Overload[];
  readonly variables?: readonly string[];
}

export interface RuleContext {
  readonly self: Declared;
  readonly minor: number;
  readonly isOldSelfOptional: boolean;
}

interface Scope {
  /** The innermost comes first. */
  readonly variables: readonly { readonly name: string; readonly type: CelType }[];
  readonly minor: number;
  /** The arguments of `format` are the one place where a literal may mix types. */
  readonly mayMix?: boolean;
}

/** Syntax that the server takes and our parser does not: messages, a leading dot, `prototype`, `[,]` and form feeds. */
const UNPARSED = /\.[A-Z]\w*\s*\{|(^|[(,!&|=<>])\s*\.[a-z]|(?<!\.)\bprototype\b|[[{]\s*,|\f/;

const LITERALS: Readonly<Record<string, string>> = { bigint: "int", boolean: "bool", number: "double" };

/** Earlier releases find a wrong format only when the rule runs. */
const CHECKS_FORMATS_FROM = 31;

class Mistake extends Error {}

/** The server lets null stand for an optional, so it takes some indexes and macros on null. We do not type those. */
class Doubt extends Error {}

/** Gives the typed expression, or what is wrong with it, or nothing where we cannot tell. */
export function checkExpression(
  source: string,
  expected: "bool" | "string",
  { self, minor, isOldSelfOptional }: RuleContext,
): { readonly tree: Typed; readonly usesOldSelf: boolean } | string | undefined {
  const compiled = compile(source);
  if (typeof compiled === "string") return compiled === TOO_DEEP || UNPARSED.test(source) ? undefined : compiled;
  const { newest, usesOldSelf } = compiled;
  if (newest && newest.since > minor)
    return `Kubernetes 1.${minor} has no ${newest.what} for a new rule. That takes 1.${newest.since}`;
  const oldSelf = { name: "oldSelf", type: isOldSelfOptional ? typeOf("optional", self.type) : self.type };
  try {
    const tree = check(compiled.tree, { variables: [{ name: "self", type: self.type }, oldSelf], minor });
    if (isSame(tree.type, typeOf(expected))) return { tree, usesOldSelf };
    return `it must give a ${expected}, but gives ${describe(tree.type)}`;
  } catch (error) {
    if (error instanceof Mistake) return error.message;
    if (error instanceof Doubt || error instanceof RangeError) return undefined;
    throw error;
  }
}

function fail(message: string): never {
  throw new Mistake(message);
}

/**
 * Gives each part of a rule its type, as the server does. The checker of the library that parses rules cannot: it has no
 * macros with two variables and no optional entries, and refuses comparisons with null that the server takes.
 */
function check(node: ASTNode, scope: Scope): Typed {
  const inner = (child: ASTNode): Typed => check(child, scope);
  // The translation has made sure that a name which is no variable's is that of a type.
  const typeName = qualifiedName(node, scope.variables);
  if (typeName) return { op: "variable", name: typeName, type: typeOf("type"), args: [] };
  switch (node.op) {
    case "value":
      if (typeof node.args === "bigint" && node.args >= 2n ** 63n) fail(`${node.args} is too large for an int`);
      return literal(node.args);
    case "id": {
      const type = scope.variables.find(({ name }) => name === node.args)?.type ?? OPEN;
      return { op: "variable", name: node.args, type, args: [] };
    }
    case ".":
      return select(inner(node.args[0]), node.args[1], scope);
    case ".?": {
      const { type, args } = select(inner(node.args[0]), node.args[1], scope);
      return { op: "call", name: ".?", type: type.name === "optional" ? type : typeOf("optional", type), args };
    }
    case "[]":
    case "[?]": {
      const optional = optionalOperand(node.args[1]);
      return call(optional ? "[?]" : node.op, [inner(node.args[0]), inner(optional ?? node.args[1])]);
    }
    case "list": {
      const args = node.args.map((item) => entry(optionalOperand(item) ?? item, item, scope));
      return { op: "list", name: "", type: typeOf("list", sharedType(args, scope)), args };
    }
    case "map": {
      const keys = node.args.map(([key]) => inner(optionalOperand(key) ?? key));
      const values = node.args.map(([key, value]) => entry(value, key, scope));
      const type = typeOf("map", sharedType(keys, scope), sharedType(values, scope));
      return { op: "map", name: "", type, args: [...keys, ...values] };
    }
    case "!_":
    case "-_":
      if (node.op === "-_" && node.args.op === "value" && /^(bigint|number)$/.test(typeof node.args.args))
        return literal(node.args.args);
      return node.args.op === node.op ? inner(node.args.args) : call(node.op.charAt(0), [inner(node.args)]);
    case "call":
    case "rcall":
      return invocation(node, scope);
    default:
      return call(node.op, node.args.map(inner));
  }
}

function literal(value: unknown): Typed {
  return { op: "literal", name: "", type: typeOf(literalType(value)), args: [], value };
}

function literalType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value === "object") return value instanceof Uint8Array ? "bytes" : "uint";
  return LITERALS[typeof value] ?? "string";
}

/** An item of a literal. With a `?` before `marked`, it is an optional that stands for its value. */
function entry(node: ASTNode, marked: ASTNode, scope: Scope): Typed {
  const typed = check(node, scope);
  if (!optionalOperand(marked) || isVague(typed.type)) return typed;
  if (typed.type.name !== "optional") fail(`a ? in a list or a map needs an optional, not ${describe(typed.type)}`);
  return { ...typed, type: typed.type.parameters[0] ?? OPEN };
}

function sharedType(items: readonly Typed[], { mayMix }: Scope): CelType {
  return items.reduce((shared, { type }) => {
    if (!mayMix && !isSame(shared, type))
      fail(`a list or a map cannot mix ${describe(shared)} and ${describe(type)}. Put each in dyn()`);
    return common(shared, type) ?? DYN;
  }, OPEN);
}

function select(operand: Typed, written: string, { minor }: Scope): Typed {
  const isOptional = operand.type.name === "optional";
  const type = fieldType(isOptional ? (operand.type.parameters[0] ?? OPEN) : operand.type, written, minor);
  if (typeof type === "string") fail(type);
  return { op: "field", name: written, type: isOptional ? typeOf("optional", type) : type, args: [operand] };
}

function call(name: string, args: readonly Typed[]): Typed {
  const types = args.map(({ type }) => type);
  if (name.startsWith("[") && types[0]?.name === "null") throw new Doubt();
  const overloads = fitting(name, types);
  const [{ result } = fail(noOverload(name, types))] = overloads;
  const problem = literalProblem(name, args[0]?.value, args[1]?.value);
  if (problem) fail(problem);
  const isSure = overloads.every((other) => isSame(other.result, result));
  return { op: "call", name, type: isSure ? result : types.some(isOpen) ? OPEN : DYN, args, overloads };
}

function noOverload(callee: string, types: readonly CelType[]): string {
  const name = /\w/.test(callee) && callee !== "in" ? `${callee.replace(/^_\./, "")}()` : `the operator ${callee}`;
  const [only, ...others] = overloadsOf(callee).filter(({ parameters }) => parameters.length === types.length);
  const takes = only && others.length === 0 && only.parameters.map(describe).join(" and ");
  const names = types.map((type) => type.name);
  const advice = adviceOn(callee, names) ?? (takes && !/\b[AB]\b/.test(takes) && `It takes ${takes}`);
  return `${name} cannot be used on ${types.map(describe).join(" and ")}${advice ? `. ${advice}` : ""}`;
}

function invocation(node: Extract<ASTNode, { op: "call" | "rcall" }>, scope: Scope): Typed {
  const [only] = node.op === "call" && node.args[0] === "has" ? node.args[1] : [];
  if (only) return { ...check(only, scope), op: "has", type: BOOL };
  const { known, receiver, args } = resolveCall(node, scope.variables);
  if (!known) return { op: "call", name: "format", type: typeOf("Format"), args: [] };

  const [isSign, isExistsOne] = [known.callee === "_.sign", known.callee === "_.existsOne" && args.length === 2];
  if (scope.minor <= DEFAULT_MINOR && (isSign || isExistsOne))
    fail(`write ${isSign ? "sign(quantity)" : "exists_one()"} in place of the method ${node.args[0]}()`);

  const within = known.callee === "_.format" ? { ...scope, mayMix: true } : scope;
  const range = receiver && check(receiver, within);
  const macro = MACROS.get(known.target.name);
  if (macro && range) return loop(known, macro, range, args, scope);
  const operands = args.map((arg) => check(arg, within));
  const isFormat = known.callee === "_.format" && scope.minor >= CHECKS_FORMATS_FROM;
  const problem = isFormat && operands[0]?.op === "list" && formatProblem(range?.value, operands[0].args);
  return problem ? fail(problem) : call(known.callee, range ? [range, ...operands] : operands);
}

function loop(known: CelFunction, macro: Macro, range: Typed, args: readonly ASTNode[], scope: Scope): Typed {
  if (range.type.name === "null") throw new Doubt();
  const [{ name }, subject] = [known.target, `${known.callee.slice("_.".length)}()`];
  const variables = args.flatMap((arg, index) => (known.parameters[index] === "x" && arg.op === "id" ? arg.args : []));
  const types =
    variableTypes(name, range.type, variables.length) ?? fail(`${subject} cannot be used on ${describe(range.type)}`);
  const own = variables.map((variable, index) => ({ name: variable, type: types[index] ?? OPEN }));
  const bodies = args.slice(own.length).map((arg) => check(arg, { ...scope, variables: [...own, ...scope.variables] }));
  for (const [index, { type }] of bodies.entries()) {
    const wanted = index < bodies.length - 1 ? BOOL : macro.body;
    if (!common(wanted, type))
      fail(`the expression in ${subject} must give a ${wanted.name}, but gives ${describe(type)}`);
  }
  const type = macro.result(bodies.at(-1)?.type ?? OPEN, types[0] ?? OPEN);
  return { op: "macro", name, type, args: [range, ...bodies], variables };
}
