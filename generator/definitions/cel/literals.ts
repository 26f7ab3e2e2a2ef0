import { toBool, toDouble, toInt, toUint } from "../../../templates/_runtime/validation/kubernetes/cel/conversions.js";
import { duration, timestamp } from "../../../templates/_runtime/validation/kubernetes/cel/libraries/time.js";
import { CelError } from "../../../templates/_runtime/validation/kubernetes/cel/value.js";
import { patternFault } from "../../validation/patterns/index.js";
import { isVague, type CelType } from "./types.js";

const CONVERSIONS = new Map<string, (text: string) => unknown>(
  Object.entries({ bool: toBool, double: toDouble, duration, int: toInt, timestamp, uint: toUint }),
);

/** The types that each clause of a format takes, where it does not take nearly all. */
const CLAUSES = new Map([
  ["d", ["int", "uint"]],
  ["f", ["double", "string"]],
]);

/** What is wrong with the values that a literal format is given. */
export function formatProblem(format: unknown, values: readonly { readonly type: CelType }[]): string | undefined {
  if (typeof format !== "string") return undefined;
  const clauses = [...format.matchAll(/%(?:\.\d+)?(.)/gs)].filter(([, verb]) => verb !== "%");
  if (clauses.length !== values.length)
    return `the format needs a list of ${clauses.length}, but is given one of ${values.length}`;
  const [unknown] = clauses.find(([, verb = ""]) => !"sdfebxXo".includes(verb)) ?? [];
  if (unknown) return `a format has no clause ${unknown}. Use %s`;
  if (values.some(({ type }) => type.object)) return "a format cannot take an object. Give it a field";
  const wrong = values.findIndex(
    ({ type }, at) => !isVague(type) && CLAUSES.get(clauses[at]?.[1] ?? "")?.includes(type.name) === false,
  );
  return wrong < 0 ? undefined : `${clauses[wrong]?.[0]} cannot format a value of type ${values[wrong]?.type.name}`;
}

/** What is wrong with a call's literal arguments. The server converts those, and compiles patterns, along with the rule. */
export function literalProblem(callee: string, first: unknown, second: unknown): string | undefined {
  if (typeof second === "string" && /^(_\.)?(matches|find|findAll)$/.test(callee)) {
    const problem = patternFault(second);
    return problem && `${JSON.stringify(second)} is no regular expression in the syntax of RE2: ${problem}`;
  }
  if (typeof first !== "string") return undefined;
  try {
    CONVERSIONS.get(callee)?.(first);
    return undefined;
  } catch (error) {
    if (!(error instanceof CelError)) throw error;
    return `${JSON.stringify(first)} is not a valid ${callee}`;
  }
}
