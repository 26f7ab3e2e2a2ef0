import { capped, ValidationError, type Cause } from "../error.js";
import { dotted, type Path } from "../path.js";
import { Checker } from "./checker.js";
import { kindOf } from "./kinds.js";
import type { Node } from "./node.js";
import type { Findings } from "./walk.js";
import { causeOf } from "./wording.js";

/** How much of the way to a value without JSON is told. That through a cycle has no end. */
const MAX_STEPS_TOLD = 20;

/** Throws a `ValidationError` unless the value satisfies the schema. With `iterables`, a Set counts as a list. */
export function validate(node: Node, value: unknown, iterables: boolean): void {
  try {
    if (value !== undefined && new Checker(iterables).check(node, value, kindOf(value))) return;
  } catch {
    // The walk that explains meets the same again, and knows where it is.
  }
  const causes = explain(node, value, iterables, true);
  // No keyword refuses a value without JSON that stands only under one such as `not`.
  throw new ValidationError("value", causes.length > 0 ? causes : explain(node, value, iterables, false));
}

function explain(node: Node, value: unknown, iterables: boolean, goesOn: boolean): Cause[] {
  const findings: Findings = { path: [], mismatches: [], secrets: new Set() };
  try {
    if (value === undefined) throw new Error("it is undefined");
    new Checker(iterables, findings, goesOn).check(node, value, kindOf(value));
  } catch (error) {
    // Besides our own refusals, this catches whatever a getter or a `toJSON` throws.
    const path = findings.path.slice(0, MAX_STEPS_TOLD);
    const why = error instanceof Error ? error.message : "reading it failed";
    return [
      {
        field: "",
        path,
        reason: "BadRequest",
        message: `${dotted(path) || "the value"} cannot be sent as JSON: ${why}`,
      },
    ];
  }
  const { mismatches, secrets } = findings;
  const isSecret = (path: Path): boolean =>
    secrets.size > 0 && (secrets.has(JSON.stringify(path)) || (path.length > 0 && isSecret(path.slice(0, -1))));
  return capped(mismatches.map((mismatch) => causeOf(mismatch, isSecret(mismatch.path))));
}
