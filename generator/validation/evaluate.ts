import type { Expression, Lambda } from "./cel/expression.js";
import { runtimeExport } from "./runtime.js";
import { isTermList, type RuntimeName, type Term } from "./term.js";

/**
 * The values that printed checks would have, by name. Each is built when it is first called for, from the term that
 * `termOf` then gives.
 */
export function namedValues(termOf: (check: string) => Term): (check: string) => () => unknown {
  const known = new Map<string, () => unknown>();

  function named(check: string): () => unknown {
    let value = known.get(check);
    if (!value) known.set(check, (value = () => evaluate(termOf(check))));
    return value;
  }

  function evaluate(term: Term): unknown {
    if (term === null || typeof term !== "object") return term;
    if (isTermList(term)) return term.map(evaluate);
    if ("data" in term) return term.data;
    if ("check" in term) return named(term.check);
    if ("cel" in term) return closureOf(term.cel, [])();
    if ("runtime" in term)
      return term.args ? runtimeFunction(term.runtime)(...term.args.map(evaluate)) : runtimeExport(term.runtime);
    const entries = "record" in term ? Object.entries(term.record) : term.fields;
    return Object.fromEntries(entries.map(([key, value]) => [key, evaluate(value)]));
  }

  return named;
}

type Step = () => unknown;

/** Where a variable's value lies. CEL has no recursion, so one place serves every call. */
interface Slot {
  readonly name: string;
  value: unknown;
}

function runtimeFunction(name: RuntimeName): (...args: unknown[]) => unknown {
  return runtimeExport(name) as (...args: unknown[]) => unknown;
}

/** The innermost variable of `scope` comes first. */
function stepOf(expression: Expression, scope: readonly Slot[]): Step {
  const inner = (operand: Expression): Step => stepOf(operand, scope);
  const always = (value: unknown) => () => value;
  switch (expression.op) {
    case "constant":
      return always(expression.value);
    case "int":
      return always(BigInt(expression.digits));
    case "double":
      return always(Number(expression.digits));
    case "variable": {
      const slot = scope.find(({ name }) => name === expression.name);
      return () => slot?.value;
    }
    case "call":
      return callOf(runtimeFunction(expression.callee), expression.args.map(inner));
    case "list": {
      const parts = expression.items.map((item) => inner(item.op === "spread" ? item.list : item));
      // `flatMap` is slow, and rules such as `self.type in ["A", "B"]` build a list for every value.
      if (expression.items.every(({ op }) => op !== "spread")) return () => parts.map((part) => part());
      return () => parts.flatMap((part, index) => (expression.items[index]?.op === "spread" ? part() : [part()]));
    }
    case "spread":
      throw new Error("only a list can spread another");
    case "choice": {
      const [test, ifTrue, ifFalse] = [inner(expression.test), inner(expression.ifTrue), inner(expression.ifFalse)];
      return () => (test() ? ifTrue() : ifFalse());
    }
    case "lambda":
      return closureOf(expression, scope);
  }
}

function callOf(callee: (...args: unknown[]) => unknown, args: readonly Step[]): Step {
  const [first, second] = args;
  if (first && args.length === 1) return () => callee(first());
  if (first && second && args.length === 2) return () => callee(first(), second());
  return () => callee(...args.map((arg) => arg()));
}

function closureOf({ variables, body }: Lambda, scope: readonly Slot[]): () => (...args: unknown[]) => unknown {
  const slots = variables.map(({ name }): Slot => ({ name, value: undefined }));
  const run = stepOf(body, [...slots, ...scope]);
  const [first, second] = slots;
  // A macro tells by a function's length how many variables it has.
  const closure = !first
    ? run
    : !second
      ? (value: unknown) => ((first.value = value), run())
      : (one: unknown, other: unknown) => ((first.value = one), (second.value = other), run());
  return () => closure;
}
