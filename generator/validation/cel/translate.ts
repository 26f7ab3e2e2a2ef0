import type { ASTNode } from "@marcbachmann/cel-js";
import { call, operandsOf, use, type Expression, type Lambda } from "./expression.js";
import { ANY_PATTERN, regexLibrary } from "../patterns/index.js";
import { FUNCTIONS, NAMED_FORMATS, OPERATORS, TYPE_NAMES, type CelFunction } from "./functions.js";
import { asBool, chain } from "./logic.js";
import { optionalOperand, TOO_DEEP } from "./parse.js";
import { newestIn, type Novelty } from "./releases.js";

export interface Translation {
  /** A function of `self`, and of `oldSelf` if it uses that. */
  readonly lambda: Lambda;
  readonly usesOldSelf: boolean;
  readonly newest: Novelty | undefined;
}

interface Variable {
  readonly name: string;
  isUsed: boolean;
}

/** The innermost variable comes first. */
type Scope = readonly Variable[];
type Names = readonly { readonly name: string }[];

export const ESCAPES: ReadonlyMap<string, string> = new Map([
  ["dash", "-"],
  ["dot", "."],
  ["slash", "/"],
  ["underscores", "__"],
]);

/** The server takes 250 levels of CEL, each of which is at most two of ours. */
const MAX_DEPTH = 500;

const ABOUT_VARIABLES = "Fields are read from self or oldSelf, and a dash in a name is written __dash__";

class Unsupported extends Error {}

/** Writes an expression as calls of the runtime's functions, or says why it cannot be. */
export function translate(tree: ASTNode): Translation | string {
  const [self, oldSelf] = [variable("self"), variable("oldSelf")];
  try {
    const body = expression(tree, [self, oldSelf]);
    if (isDeeperThan(body, MAX_DEPTH)) return TOO_DEEP;
    return {
      lambda: lambda(oldSelf.isUsed ? [self, oldSelf] : [self], body),
      usesOldSelf: oldSelf.isUsed,
      newest: newestIn(body),
    };
  } catch (error) {
    if (error instanceof Unsupported) return error.message;
    if (error instanceof RangeError) return TOO_DEEP;
    throw error;
  }
}

function isDeeperThan(tree: Expression, levels: number): boolean {
  return levels < 0 || operandsOf(tree).some((operand) => isDeeperThan(operand, levels - 1));
}

function variable(name: string): Variable {
  return { name, isUsed: false };
}

function lambda(variables: Scope, body: Expression): Lambda {
  return { op: "lambda", variables, body };
}

function list(items: readonly Expression[]): Expression {
  return { op: "list", items };
}

function expression(node: ASTNode, scope: Scope): Expression {
  const inner = (child: ASTNode): Expression => expression(child, scope);
  const name = qualifiedName(node, scope);
  if (name !== undefined && TYPE_NAMES.includes(name)) return use("conversions", "typeNamed", constant(name));
  switch (node.op) {
    case "value":
      return constant(node.args);
    case "id": {
      const found = scope.find((candidate) => candidate.name === node.args);
      if (!found) throw new Unsupported(`it has no variable called ${node.args}. ${ABOUT_VARIABLES}`);
      found.isUsed = true;
      return { op: "variable", name: found.name };
    }
    case ".":
    case ".?":
      return use("access", node.op === "." ? "get" : "getOptional", inner(node.args[0]), ...fieldNames(node.args[1]));
    case "[]":
    case "[?]": {
      const optional = optionalOperand(node.args[1]);
      return use("access", optional ? "getOptional" : "get", inner(node.args[0]), inner(optional ?? node.args[1]));
    }
    case "list":
      return list(
        node.args.map((item) => (optionalOperand(item) ? spread(optionalOperand(item) ?? item, scope) : inner(item))),
      );
    case "map": {
      const entries = node.args.map(([key, value]) => {
        const optional = optionalOperand(key);
        return list(optional ? [inner(optional), spread(value, scope)] : [inner(key), inner(value)]);
      });
      return use("access", "mapOf", ...entries);
    }
    case "?:":
      return {
        op: "choice",
        test: asBool(inner(node.args[0])),
        ifTrue: inner(node.args[1]),
        ifFalse: inner(node.args[2]),
      };
    case "&&":
    case "||":
      return chain(node.op === "&&", operands(node, node.op).map(inner));
    case "!_":
      return use("logic", "not", inner(node.args));
    case "-_":
      // The smallest int has no positive counterpart to negate.
      if (node.args.op === "value" && typeof node.args.args === "bigint") return constant(-node.args.args);
      return use("arithmetic", "negate", inner(node.args));
    case "call":
    case "rcall":
      return invocation(node, scope);
    default: {
      const operator = OPERATORS[node.op];
      if (!operator) throw new Unsupported(`the operator ${node.op} is unknown`);
      return use(...operator, ...node.args.map(inner));
    }
  }
}

/** The field that a name after a dot stands for. `__in__` is the keyword `in`. */
export function fieldOf(name: string): string {
  return name.replace(/__([a-z]+)__/g, (_, word: string) => ESCAPES.get(word) ?? word);
}

/** A name after a dot, and then, if it has escapes, the field that it stands for. */
function fieldNames(name: string): Expression[] {
  const field = fieldOf(name);
  return field === name ? [constant(name)] : [constant(name), constant(field)];
}

function constant(value: unknown): Expression {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return { op: "constant", value };
  if (typeof value === "bigint") return { op: "int", digits: String(value) };
  if (typeof value === "number") return { op: "double", digits: String(value) };
  if (value instanceof Uint8Array) return use("conversions", "bytesOf", ...Array.from(value, constant));
  return use("conversions", "toUint", { op: "int", digits: String(value?.valueOf()) });
}

function spread(optional: ASTNode, scope: Scope): Expression {
  return { op: "spread", list: use("access", "present", expression(optional, scope)) };
}

/** A chain may have thousands of links, so this does not recurse. */
function operands(node: ASTNode, op: "&&" | "||"): ASTNode[] {
  const found: ASTNode[] = [];
  const waiting = [node];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (next.op === op) waiting.push(next.args[1], next.args[0]);
    else found.push(next);
  }
  return found;
}

/** A dotted name that does not start with a variable, such as `sets` or `google.protobuf.Duration`. */
export function qualifiedName(node: ASTNode, scope: Names): string | undefined {
  if (node.op === "id") return scope.some(({ name }) => name === node.args) ? undefined : node.args;
  const start = node.op === "." ? qualifiedName(node.args[0], scope) : undefined;
  return start && node.op === "." ? `${start}.${node.args[1]}` : undefined;
}

function find(callee: string, args: readonly ASTNode[]): CelFunction | undefined {
  return FUNCTIONS.find((known) => known.callee === callee && known.parameters.length === args.length);
}

type CallNode = Extract<ASTNode, { op: "call" | "rcall" }>;

export interface Call {
  /** Undefined for the likes of `format.uuid()`. */
  readonly known: CelFunction | undefined;
  readonly receiver?: ASTNode;
  readonly args: readonly ASTNode[];
}

/** Which function a call means, other than `has`. */
export function resolveCall(node: CallNode, scope: Names): Call {
  if (node.op === "call") return { known: find(...node.args) ?? unknown(...node.args), args: node.args[1] };
  const [name, receiver, args] = node.args;
  // A library's prefix wins over a variable of the same name, as in `ip.isCanonical(ip)`.
  const prefix = qualifiedName(receiver, []);
  if (prefix === "format" && NAMED_FORMATS.includes(name) && args.length === 0) return { known: undefined, args };
  const namespaced = prefix === "_" ? undefined : find(`${prefix}.${name}`, args);
  if (namespaced) return { known: namespaced, args };
  const library = qualifiedName(receiver, scope);
  return { known: find(`_.${name}`, args) ?? unknown(library ? `${library}.${name}` : name, args), receiver, args };
}

function invocation(node: CallNode, scope: Scope): Expression {
  const [name] = node.args;
  const [only] = node.op === "call" && node.args[1].length === 1 ? node.args[1] : [];
  if (name === "has" && only?.op === ".")
    return use("access", "has", expression(only.args[0], scope), ...fieldNames(only.args[1]));
  if (name === "has")
    throw new Unsupported("has() takes one field, as in has(self.a). For a map, write 'key' in self.a");
  const { known, receiver, args } = resolveCall(node, scope);
  if (known) return apply(known, receiver ? [expression(receiver, scope)] : [], args, scope);
  return use("libraries/optionals", "valueIn", use("libraries/named-formats", "namedFormat", constant(name)));
}

function unknown(name: string, { length }: readonly ASTNode[]): never {
  throw new Unsupported(`Kubernetes has no function ${name} with ${length} argument${length === 1 ? "" : "s"}`);
}

function apply(
  { target, parameters }: CelFunction,
  receiver: readonly Expression[],
  args: readonly ASTNode[],
  scope: Scope,
): Expression {
  const names = args.filter((_, index) => parameters[index] === "x").map((arg) => (arg.op === "id" ? arg.args : ""));
  if (names.includes("") || new Set(names).size < names.length) {
    throw new Unsupported("each variable of a macro must be a plain name of its own");
  }
  const values = args.slice(names.length).map((arg, index) => {
    if (parameters[names.length + index] === "_") return expression(arg, scope);
    const variables = names.map(variable);
    return lambda(variables, expression(arg, [...variables, ...scope]));
  });
  const all = [...receiver, ...values];
  const [, pattern] = all;
  const isLiteralRegex = target.module === ANY_PATTERN && pattern?.op === "constant";
  return call(isLiteralRegex ? { ...target, module: regexLibrary(pattern.value) } : target, all);
}
