import { sortBy } from "../support/collections.js";
import { isList, isObject, type Json, type JsonObject } from "../support/json.js";
import { operandsOf, type Expression, type Lambda, type RuntimeName } from "./cel/expression.js";

export type { RuntimeName };

/**
 * A value that the validation runtime takes, as plain JSON. `back-ends/validators` prints it and `evaluate.ts` builds
 * it, and neither knows what it means: a new kind of check needs only a term and its runtime.
 */
export type Term =
  | null
  | boolean
  | number
  | string
  | readonly Term[]
  /** An object whose keys are the runtime's, such as a `Shape`. */
  | { readonly record: Members }
  /** An object whose keys are the schema's, such as its `properties`. */
  | { readonly fields: readonly (readonly [key: string, value: Term])[] }
  /** An object that is the schema's own data, such as a default. */
  | { readonly data: JsonObject }
  /** An export of the runtime, or with `args` what it returns. */
  | { readonly runtime: RuntimeName; readonly args?: readonly Term[] }
  | CheckName
  | { readonly cel: Lambda };

export type Members = Readonly<Record<string, Term>>;

/** Another named check, as a function that gives its value. */
export interface CheckName {
  readonly check: string;
}

export type Entries = readonly (readonly [key: string, value: Term | undefined])[];

/** A record without the entries that have no value. */
export function record(entries: Entries): { readonly record: Members } {
  const members: Record<string, Term> = {};
  for (const [key, value] of entries) if (value !== undefined) members[key] = value;
  return { record: members };
}

/** A JSON value. Equal values give equal terms, whatever the order of their keys. */
export function literal(value: Json): Term;
export function literal(value: Json | undefined): Term | undefined;
export function literal(value: Json | undefined): Term | undefined {
  if (isList(value)) return value.map((item) => literal(item));
  return isObject(value) ? { data: inKeyOrder(value) } : value;
}

function inKeyOrder(object: JsonObject): JsonObject {
  const ordered = (value: Json = null): Json =>
    isList(value) ? value.map(ordered) : isObject(value) ? inKeyOrder(value) : value;
  return Object.fromEntries(
    sortBy(Object.entries(object), ([key]) => key).map(([key, value]) => [key, ordered(value)]),
  );
}

export function isTermList(term: Term): term is readonly Term[] {
  return Array.isArray(term);
}

/** Visits each named check and each export of the runtime that a term uses. */
export function visitNames(term: Term, visit: (name: CheckName | RuntimeName) => void): void {
  if (term === null || typeof term !== "object") return;
  if (isTermList(term)) for (const item of term) visitNames(item, visit);
  else if ("record" in term) visitNames(Object.values(term.record), visit);
  else if ("fields" in term) for (const [, value] of term.fields) visitNames(value, visit);
  else if ("check" in term) visit(term);
  else if ("cel" in term) visitCallees(term.cel, visit);
  else if ("runtime" in term) {
    visit(term.runtime);
    visitNames(term.args ?? null, visit);
  }
}

function visitCallees(expression: Expression, visit: (name: RuntimeName) => void): void {
  if (expression.op === "call") visit(expression.callee);
  for (const operand of operandsOf(expression)) visitCallees(operand, visit);
}
