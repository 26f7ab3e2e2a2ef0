import type { Cause } from "../error.js";
import type { RuleBudget, Rules, RuleTarget } from "../schema.js";
import { byteLength, trimSpace } from "../text.js";
import { CostLimitError, OBJECT_COST_LIMIT, readMeter } from "./cost.js";
import { fromJson } from "./data.js";
import { CelError, NO_OVERLOAD, type Value } from "./value.js";

/** CEL, translated into calls of the functions in this folder. */
type Expression = (self: Value) => Value;

/** One entry of `x-kubernetes-validations`. */
export interface Rule {
  readonly test: Expression;
  /** The rule's `message`. Without one, `source` holds its CEL. */
  readonly message?: string;
  readonly source?: string;
  readonly messageExpression?: Expression;
  readonly reason?: "FieldValueDuplicate" | "FieldValueForbidden" | "FieldValueRequired";
  readonly fieldPath?: readonly string[];
}

const MAX_MESSAGE_BYTES = 5120;

export function rules(...list: Rule[]): Rules {
  return (target, budget) => {
    const causes: Cause[] = [];
    let self: Value | undefined;
    const evaluate = (expression: Expression): Value | Error =>
      metered(() => expression((self ??= fromJson(target.value, target.node))), budget);

    for (const rule of list) {
      const outcome = evaluate(rule.test);
      if (outcome instanceof Error) causes.push(failure(rule, target, outcome));
      else if (outcome !== true)
        causes.push(refusal(rule, target, rule.messageExpression && evaluate(rule.messageExpression)));
      if (budget.exhausted) break;
    }
    return causes;
  };
}

function metered(evaluate: () => Value, budget: RuleBudget): Value | Error {
  let outcome: Value | Error;
  try {
    outcome = evaluate();
  } catch (error) {
    if (!(error instanceof CelError || error instanceof CostLimitError)) throw error;
    outcome = error;
  } finally {
    budget.spent += readMeter();
  }
  budget.exhausted = outcome instanceof CostLimitError || budget.spent > OBJECT_COST_LIMIT;
  if (!budget.exhausted || outcome instanceof CostLimitError) return outcome;
  return new CostLimitError("the object's rules ran out of cost budget");
}

/** The server shows the schema's type in place of the value. */
function shown({ node: { types } }: RuleTarget): string {
  return `"${types.length === 1 ? types[0] : ""}"`;
}

function failure(rule: Rule, target: RuleTarget, error: Error): Cause {
  const what =
    error instanceof CostLimitError
      ? `'${error.message}': no further validation rules will be run due to call cost exceeds limit for rule`
      : error.message === NO_OVERLOAD
        ? `'${error.message}': call arguments did not match a supported operator, function or macro signature for rule`
        : `${error.message} evaluating rule`;
  const message = `Invalid value: ${shown(target)}: ${what}: ${rule.message ?? rule.source}`;
  return { field: target.field(), reason: "FieldValueInvalid", message };
}

function refusal(rule: Rule, target: RuleTarget, computed: Value | Error | undefined): Cause {
  const text = typeof computed === "string" ? trimSpace(computed) : "";
  const isUsable = text !== "" && !text.includes("\n") && byteLength(text) <= MAX_MESSAGE_BYTES;
  const reason = rule.reason ?? "FieldValueInvalid";
  const opening = {
    FieldValueDuplicate: `Duplicate value: ${shown(target)}`,
    FieldValueForbidden: "Forbidden",
    FieldValueInvalid: `Invalid value: ${shown(target)}`,
    FieldValueRequired: "Required value",
  }[reason];
  const detail = isUsable ? text : (rule.message ?? `failed rule: ${rule.source}`);
  return { field: target.field(rule.fieldPath), reason, message: `${opening}: ${detail}` };
}
