import { toBool, toDouble, toInt, toUint } from "../../../templates/_runtime/validation/kubernetes/cel/conversions.js";
import { duration, timestamp } from "../../../templates/_runtime/validation/kubernetes/cel/libraries/time.js";
import { CelError } from "../../../templates/_runtime/validation/kubernetes/cel/value.js";
import { patternFault } from "../../validation/patterns/index.js";

const CONVERSIONS = new Map<string, (text: string) => unknown>(
  Object.entries({ bool: toBool, double: toDouble, duration, int: toInt, timestamp, uint: toUint }),
);

/** What is wrong with a call's literal arguments. The server converts those, and compiles patterns, along with the rule. */
export function literalProblem(callee: string, [first, second]: readonly unknown[]): string | undefined {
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
