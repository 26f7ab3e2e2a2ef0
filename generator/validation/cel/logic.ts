import { use, type Expression } from "./expression.js";

/** Each guard is a level of nesting, so the rest of a long chain stays a call. */
const MAX_GUARDS = 8;

const GIVES_BOOL =
  /^cel\/(logic\/|equality\/equals$|access\/(has|isIn)$|macros\/(all|exists|existsOne)$|value\/asBool$)/;

export function asBool(expression: Expression): Expression {
  return givesBool(expression) ? expression : use("value", "asBool", expression);
}

/**
 * `a && b && …`, or the same with `||`. An operand that decides the result excuses the failure of any other, so the
 * runtime gets each as a function to try. Those that cannot fail need none, and go first, which changes no result.
 */
export function chain(isAnd: boolean, operands: readonly Expression[]): Expression {
  const guards = operands.filter(cannotFail).slice(0, MAX_GUARDS);
  const rest = operands.filter((operand) => !guards.includes(operand));
  const tried = rest.map((body): Expression => ({ op: "lambda", variables: [], body }));
  const steps = [...guards, ...(rest.length > 1 ? [use("logic", isAnd ? "and" : "or", ...tried)] : rest.map(asBool))];
  const decided: Expression = { op: "constant", value: !isAnd };
  return steps.reduceRight((further, test) =>
    isAnd
      ? { op: "choice", test, ifTrue: further, ifFalse: decided }
      : { op: "choice", test, ifTrue: decided, ifFalse: further },
  );
}

function givesBool(expression: Expression): boolean {
  if (expression.op === "choice") return givesBool(expression.ifTrue) && givesBool(expression.ifFalse);
  if (expression.op === "constant") return typeof expression.value === "boolean";
  return expression.op === "call" && GIVES_BOOL.test(`${expression.callee.module}/${expression.callee.name}`);
}

/** `has(variable.field)`, or its negation. */
function cannotFail(expression: Expression): boolean {
  if (expression.op !== "call") return false;
  const { callee, args } = expression;
  const [first] = args;
  if (callee.module === "kubernetes/cel/logic" && callee.name === "not")
    return first !== undefined && cannotFail(first);
  return callee.module === "kubernetes/cel/access" && callee.name === "has" && first?.op === "variable";
}
