import { show } from "../../causes.js";
import type { Cause } from "../../error.js";
import type { RuleBudget, Rules, RuleTarget } from "../schema.js";
import { byteLength, trimSpace } from "../../text.js";
import { CostLimitError, OBJECT_COST_LIMIT, readMeter } from "./cost.js";
import { fromJson } from "./data.js";
import { CelError, NO_OVERLOAD, Optional, type Value } from "./value.js";

/** CEL, translated into calls of the functions in this folder. */
type Expression = (self: Value, oldSelf: Value) => Value;

/** One entry of `x-kubernetes-validations`. */
export interface Rule {
  readonly test: Expression;
  /** The rule's `message`. Without one, `source` holds its CEL. */
  readonly message?: string;
  readonly source?: string;
  readonly messageExpression?: Expression;
  readonly reason?: "FieldValueDuplicate" | "FieldValueForbidden" | "FieldValueRequired";
  readonly fieldPath?: readonly string[];
  /** Set if the rule reads `oldSelf`. Unless that is optional, it runs only where there is an old value. */
  readonly oldSelf?: "optional" | "required";
  /** From 1.35, a refusal shows a scalar's value in place of its type, and nothing for an object or a list. */
  readonly showsValue?: boolean;
}

const MAX_MESSAGE_BYTES = 5120;

export function rules(...list: Rule[]): Rules {
  return (target, budget) => {
    const causes: Cause[] = [];
    const operands: Operands = { target, self: undefined, oldSelf: undefined };
    for (const rule of list) {
      if (rule.oldSelf === "required" && target.old === undefined) continue;
      const outcome = evaluate(rule.test, operands, rule.oldSelf === "optional", budget);
      if (outcome === true) continue;
      if (outcome instanceof Error) causes.push(failure(rule, target, outcome));
      else if (rule.oldSelf || !target.isSpared()) {
        // The server hands a message the old value as it is, even where the rule has it as an optional.
        const message = rule.messageExpression && evaluate(rule.messageExpression, operands, false, budget);
        causes.push(refusal(rule, target, message));
      }
      if (budget.exhausted) break;
    }
    return causes;
  };
}

/** The values of a target, which are typed once for all of its rules. */
interface Operands {
  readonly target: RuleTarget;
  self: Value | undefined;
  oldSelf: Value | undefined;
}

function evaluate(expression: Expression, operands: Operands, isOptional: boolean, budget: RuleBudget): Value | Error {
  const { value, old, node } = operands.target;
  let outcome: Value | Error;
  try {
    if (old !== undefined && expression.length > 1) operands.oldSelf ??= fromJson(old, node);
    const { oldSelf } = operands;
    outcome = expression(
      (operands.self ??= fromJson(value, node)),
      isOptional ? new Optional(oldSelf) : (oldSelf ?? null),
    );
  } catch (error) {
    if (!(error instanceof CelError || error instanceof CostLimitError)) throw error;
    outcome = error;
  } finally {
    budget.spent += readMeter();
  }
  if (outcome === true && budget.spent <= OBJECT_COST_LIMIT) return true;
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
  return { ...target.place(), reason: "FieldValueInvalid", message };
}

function refusal(rule: Rule, target: RuleTarget, computed: Value | Error | undefined): Cause {
  const text = typeof computed === "string" ? trimSpace(computed) : "";
  const isUsable = text !== "" && !text.includes("\n") && byteLength(text) <= MAX_MESSAGE_BYTES;
  const reason = rule.reason ?? "FieldValueInvalid";
  const [type] = target.node.types;
  const value = !rule.showsValue
    ? `: ${shown(target)}`
    : type === "object" || type === "array"
      ? ""
      : `: ${show(target.value)}`;
  const opening = {
    FieldValueDuplicate: `Duplicate value${value}`,
    FieldValueForbidden: "Forbidden",
    FieldValueInvalid: `Invalid value${value}`,
    FieldValueRequired: "Required value",
  }[reason];
  const detail = isUsable ? text : (rule.message ?? `failed rule: ${rule.source}`);
  return { ...target.place(rule.fieldPath), reason, message: `${opening}: ${detail}` };
}
