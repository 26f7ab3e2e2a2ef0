import { compare, equals } from "./equality.js";
import { asBool, CelError, type Value } from "./value.js";

/** Whether any operand gives `decisive`. If one does, the failure of another does not count. */
export function anyGives<T>(
  decisive: boolean,
  operands: readonly T[],
  evaluate: (operand: T, index: number) => Value,
): boolean {
  let failure: CelError | undefined;
  let index = 0;
  for (const operand of operands) {
    try {
      if (asBool(evaluate(operand, index++)) === decisive) return true;
    } catch (error) {
      if (!(error instanceof CelError)) throw error;
      failure ??= error;
    }
  }
  if (failure) throw failure;
  return false;
}

const run = (operand: () => Value): Value => operand();

export const and = (...operands: (() => Value)[]): boolean => !anyGives(false, operands, run);
export const or = (...operands: (() => Value)[]): boolean => anyGives(true, operands, run);
export const not = (value: Value): boolean => !asBool(value);

export const differs = (left: Value, right: Value): boolean => !equals(left, right);
export const less = (left: Value, right: Value): boolean => compare(left, right) < 0;
export const atMost = (left: Value, right: Value): boolean => compare(left, right) <= 0;
export const greater = (left: Value, right: Value): boolean => compare(left, right) > 0;
export const atLeast = (left: Value, right: Value): boolean => compare(left, right) >= 0;
