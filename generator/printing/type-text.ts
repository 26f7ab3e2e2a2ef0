import type { Options } from "../config/options.js";
import type { Graph } from "../graph/graph.js";
import { fieldsOf } from "../graph/members.js";
import type { ArrayType, DeclId, Field, ObjectType, RefType, Type } from "../graph/type.js";
import { childrenOf } from "../graph/walk.js";
import { sortBy } from "../support/collections.js";
import { isList, isObject, type Json } from "../support/json.js";
import { commentBlock, typeComment } from "./doc-comment.js";
import { isBigint, simplify, withKeys } from "./intersections.js";
import { memberName, quote, valueLiteral } from "./literals.js";
import type { ModuleScope } from "./module-scope.js";
import { asOperand, intersection, mapText, render, union, type TypeExpression } from "./type-expression.js";

/** What a back-end decides about the types that it prints. */
export interface TypeContext {
  readonly scope: ModuleScope;
  readonly arrays: Options["arrays"];
  /** `Array<T>` and `{ [key: string]: T }`, or `T[]` and `Record<string, T>`. */
  readonly spelling: "long" | "short";
  readonly nameOf: (ref: RefType) => string;
  /** Lets an intersection be simplified by what its members refer to. */
  readonly decls?: Graph["decls"];
}

/** Given a graph, types are spelled as a model's. Without one they are spelled short, as Juju's own client spells them. */
export function typeContext(
  scope: ModuleScope,
  { arrays }: Pick<Options, "arrays">,
  nameOf: TypeContext["nameOf"],
  graph?: Graph,
): TypeContext {
  return graph
    ? { scope, arrays, nameOf, spelling: "long", decls: graph.decls }
    : { scope, arrays, nameOf, spelling: "short" };
}

/** An object that leaves one of these out still has it, from its prototype, and the compiler checks that too. */
const INHERITED = new Set([
  "constructor",
  "hasOwnProperty",
  "isPrototypeOf",
  "propertyIsEnumerable",
  "toLocaleString",
  "toString",
  "valueOf",
]);

const MARK = "\u0000";

export function isOptional(field: Field): boolean {
  return !field.required || field.type.default !== undefined || field.access === "writeOnly";
}

export function typeText(type: Type, context: TypeContext): string {
  return render(expressionOf(type, context));
}

export function fieldTypeText(field: Field, context: TypeContext): string {
  return render(fieldExpression(field, context));
}

/** The type of an object's index signature, if it has one. TypeScript wants it to cover the fields as well. */
export function restTypeText(
  { fields, rest, patterns = [], preservesUnknown }: ObjectType,
  context: TypeContext,
): string | undefined {
  const values = [...patterns.map(({ type }) => type), ...(rest ? [rest] : [])];
  if (values.length === 0) return preservesUnknown ? "unknown" : fields.length === 0 ? "never" : undefined;
  const expression = importingWhatStays(context, (inner) =>
    union([
      ...values.map((type) => expressionOf(type, inner)),
      ...fields.map((field) => fieldExpression(field, inner)),
      ...(fields.some(isOptional) ? ["undefined"] : []),
    ]),
  );
  return render(expression);
}

/** `unknown` swallows a union and `never` an intersection. A name that goes with them must not have been imported. */
function importingWhatStays(context: TypeContext, build: (context: TypeContext) => TypeExpression): TypeExpression {
  const refs = new Map<DeclId, { readonly ref: RefType; readonly index: number }>();
  // No literal or comment holds a bare control character, so schema text cannot be taken for a stand-in.
  const standIn = (ref: RefType): string => {
    const entry = refs.get(ref.to) ?? { ref, index: refs.size };
    refs.set(ref.to, entry);
    return `${MARK}${entry.index}${MARK}`;
  };
  const expression = build({ ...context, nameOf: standIn });
  const met = [...refs.values()];
  const spell = (part: string, at: number): string => {
    const entry = at % 2 === 1 ? met[Number(part)] : undefined;
    return entry ? context.nameOf(entry.ref) : part;
  };
  return mapText(expression, (text) => text.split(MARK).map(spell).join(""));
}

function fieldExpression(field: Field, context: TypeContext): TypeExpression {
  const own = expressionOf(field.type, context);
  const inherits = INHERITED.has(field.name) && isOptional(field);
  return inherits ? union([own, `${context.scope.global("Object")}["${field.name}"]`]) : own;
}

function expressionOf(type: Type, context: TypeContext): TypeExpression {
  const values = type.constraints?.enum;
  const own = values ? union(values.filter((value) => fits(type, value)).map(literalType)) : shapeOf(type, context);
  return type.nullable ? union([own, "null"]) : own;
}

function shapeOf(type: Type, context: TypeContext): TypeExpression {
  switch (type.kind) {
    case "any":
      return type.constraints?.requiredKeys?.length ? objectText(withKeys(type), context) : "unknown";
    case "integer":
    case "number":
      return type.int64 ?? "number";
    case "intOrString":
      return union(["number", "string"]);
    case "literal":
      return valueLiteral(type.value);
    case "ref":
      return context.nameOf(type);
    case "array":
      return type.prefix?.length ? tupleText(type, type.prefix, context) : arrayText(type, context);
    case "tuple":
      return `${context.arrays === "array" ? "" : "readonly "}[${type.of.map((item) => typeText(item, context)).join(", ")}]`;
    case "union":
      return importingWhatStays(context, (inner) => union(type.of.map((member) => expressionOf(member, inner))));
    case "intersection":
      return importingWhatStays(context, (inner) => intersectionOf(type, inner));
    case "binary":
      return context.scope.global("Blob");
    case "object":
      return objectText(type, context);
    default:
      return type.kind;
  }
}

function intersectionOf(type: Type, context: TypeContext): TypeExpression {
  const { own, others } = simplify(type, context.decls ?? new Map());
  const unions = others.filter(({ kind }) => kind === "union");
  const members = [...others.filter((member) => !unions.includes(member)), ...(own ? [own] : [])];
  const isObject = own !== undefined && !own.nullable;
  return intersection([
    ...members.map((member) => (member.kind === "ref" ? baseOf(member, type, context) : expressionOf(member, context))),
    ...unions.map((member) => (isObject ? choiceOfObjects(member, context) : expressionOf(member, context))),
  ]);
}

/** A base gives up a field that it has as a number, where another member of the intersection has it as a bigint. */
function baseOf(base: RefType, whole: Type, context: TypeContext): TypeExpression {
  const { decls = new Map(), scope } = context;
  const bigints = fieldsOf(whole, decls).filter(({ type }) => isBigint(type, decls));
  const lost = bigints.filter(({ name }) =>
    fieldsOf(base, decls).some((own) => own.name === name && !isBigint(own.type, decls)),
  );
  if (lost.length === 0 || base.nullable) return expressionOf(base, context);
  return `${scope.global("Omit")}<${context.nameOf(base)}, ${lost.map(({ name }) => quote(name)).join(" | ")}>`;
}

/** An alternative that adds nothing to an object must not swallow the keys that the others add. */
function choiceOfObjects(type: Type, context: TypeContext): TypeExpression {
  if (type.kind !== "union" || type.constraints?.enum) return expressionOf(type, context);
  const members = type.of.map((member) => expressionOf(member, context));
  if (members.every((member) => member === "unknown")) return "unknown";
  return union(members.map((member) => (member === "unknown" ? "object" : member)));
}

function arrayText(type: ArrayType, context: TypeContext): string {
  const item = expressionOf(type.of, context);
  if (context.arrays === "array" && context.spelling === "short") return `${asOperand(item)}[]`;
  const generic = { array: "Array", readonly: "ReadonlyArray", iterable: "Iterable" }[context.arrays];
  return `${context.scope.global(generic)}<${render(item)}>`;
}

/** The list may end wherever `minItems` lets it. */
function tupleText({ of, constraints = {} }: ArrayType, prefix: readonly Type[], context: TypeContext): string {
  const { minItems = 0, maxItems = Infinity } = constraints;
  const itemOf = (item: Type): TypeExpression => {
    const expression = expressionOf(item, context);
    // The compiler lets an alias refer to itself in a tuple only if an item names an alias. This one adds no value.
    const isCircular = item.kind !== "ref" && item.kind !== "object" && leadsTo(prefix, item, context);
    return isCircular ? union([expression, `${context.scope.global("NonNullable")}<never>`]) : expression;
  };
  const items = prefix
    .slice(0, maxItems)
    .map((item, index) => (index < minItems ? render(itemOf(item)) : `${asOperand(itemOf(item))}?`));
  const hasTail = of.kind !== "never" && maxItems > prefix.length;
  // Only this spelling lets the tail refer to the tuple's own name.
  const tail = hasTail ? [`...${asOperand(itemOf(of))}[]`] : [];
  return `${context.arrays === "array" ? "" : "readonly "}[${[...items, ...tail].join(", ")}]`;
}

/** Whether a type holds the tuple that has these first items, with no object between them. */
function leadsTo(prefix: readonly Type[], from: Type, { decls }: TypeContext): boolean {
  const found = new Set([from]);
  for (const type of found) {
    if (type.kind === "array" && type.prefix === prefix) return true;
    const target = type.kind === "ref" ? decls?.get(type.to)?.type : undefined;
    for (const next of target ? [target] : childrenOf(type)) if (next.kind !== "object") found.add(next);
  }
  return false;
}

function objectText(type: ObjectType, context: TypeContext): string {
  const rest = restTypeText(type, context);
  if (type.fields.length === 0 && context.spelling === "short")
    return `${context.scope.global("Record")}<string, ${rest}>`;
  const members = type.fields.map(
    (field) => `${memberName(field.name)}${isOptional(field) ? "?" : ""}: ${fieldTypeText(field, context)}`,
  );
  if (rest) members.push(`[key: string]: ${rest}`);
  const comments = type.fields.map((field) => typeComment(field).map(commentBlock));
  if (comments.flat().length === 0 && !members.some((member) => member.includes("\n")))
    return `{ ${members.join("; ")} }`;
  const lines = members.flatMap((member, index) => [...(comments[index] ?? []), `${member};`]);
  return `{\n  ${lines.join("\n").replaceAll("\n", "\n  ")}\n}`;
}

/** An enum may list a value that its type rules out, and the server then takes neither. */
export function fits(type: Type, value: Json): boolean {
  switch (type.kind) {
    case "string":
    case "number":
    case "boolean":
      return typeof value === type.kind;
    case "integer":
      return Number.isInteger(value);
    case "intOrString":
      return Number.isInteger(value) || typeof value === "string";
    case "array":
      return isList(value) || type.untyped === true;
    case "object":
      return isObject(value) || type.untyped === true;
    case "null":
      return value === null;
    case "union":
      return type.of.some((member) => fits(member, value));
    default:
      return true;
  }
}

function literalType(value: Json): string {
  if (isList(value)) return `[${value.map(literalType).join(", ")}]`;
  if (!isObject(value)) return valueLiteral(value);
  const entries = sortBy(Object.entries(value), ([key]) => key);
  const members = entries.map(([key, member]) => `${memberName(key)}: ${literalType(member ?? null)}`);
  return `{ ${members.length > 0 ? members.join("; ") : "[key: string]: never"} }`;
}
