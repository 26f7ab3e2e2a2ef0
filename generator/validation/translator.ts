import { isInRange, type Range } from "../../templates/_runtime/validation/kubernetes/range.js";
import type { Rule } from "../graph/constraints.js";
import type { Constraints } from "../graph/type.js";
import type { Origin, Report } from "../support/diagnostics.js";
import { compile } from "./cel/compile.js";
import type { Translation } from "./cel/translate.js";
import { patternFault } from "./patterns/index.js";
import { record, type Term } from "./term.js";

const MAX_EXCERPT = 500;
const REASONS = ["FieldValueDuplicate", "FieldValueForbidden", "FieldValueRequired"];

/** Turns patterns and CEL rules into terms, and warns of each that `validate()` will have to leave out. */
export class Translator {
  readonly #report: Report;
  readonly #minor: number;

  constructor(minor: number, report: Report) {
    this.#minor = minor;
    this.#report = report;
  }

  pattern(source: string, at: Origin): Term | undefined {
    const fault = patternFault(source);
    if (fault === undefined) return { runtime: { module: "patterns/pattern", name: "pattern" }, args: [source] };
    this.#report({
      severity: "warning",
      code: "unsupported-pattern",
      message: `validate() will not check the pattern ${JSON.stringify(source)}: ${fault}`,
      at,
      hint: "The API server reads patterns as RE2, which has no lookaround and no back-references.",
    });
    return undefined;
  }

  /** Warns of a bound that its own format cannot hold. */
  bounds(constraints: Constraints, range: Range, at: Origin): void {
    for (const keyword of ["minimum", "maximum", "multipleOf"] as const) {
      const bound = constraints[keyword];
      if (bound === undefined || isInRange(bound, range)) continue;
      this.#report({
        severity: "warning",
        code: "bound-out-of-range",
        message: `${keyword} ${bound} does not fit the format ${range}, so Kubernetes 1.${this.#minor} refuses every value here`,
        at,
        hint: `So does validate(). Give the CRD the format ${range === "int32" ? "int64" : "double"}, or a bound that fits.`,
      });
    }
  }

  rules(rules: readonly Rule[], inBranch: boolean): Term | undefined {
    const entries = rules.flatMap((rule) => {
      const entry = inBranch ? this.#skip(rule, "rule", "it lies inside allOf, anyOf, oneOf or not") : this.#rule(rule);
      return entry ? [entry] : [];
    });
    return entries.length > 0
      ? { runtime: { module: "kubernetes/cel/rules", name: "rules" }, args: entries }
      : undefined;
  }

  #rule(rule: Rule): Term | undefined {
    const test = this.#translate(rule, "rule");
    if (!test) return undefined;
    const message = rule.message?.trim();
    const computed = rule.messageExpression ? this.#translate(rule, "messageExpression") : undefined;
    return record([
      message ? ["message", message] : ["source", rule.rule.trim()],
      ["test", { cel: test.lambda }],
      ["messageExpression", computed && { cel: computed.lambda }],
      ["reason", rule.reason && REASONS.includes(rule.reason) ? rule.reason : undefined],
      ["fieldPath", rule.fieldPath ? keysOf(rule.fieldPath) : undefined],
      ["oldSelf", test.usesOldSelf ? (rule.optionalOldSelf ? "optional" : "required") : undefined],
      ["showsValue", this.#minor >= 35 || undefined],
    ]);
  }

  #translate(rule: Rule, part: "rule" | "messageExpression"): Translation | undefined {
    const source = rule[part] ?? "";
    const translation = compile(source);
    if (typeof translation === "string") return this.#skip(rule, part, translation);
    const { newest } = translation;
    if (newest && newest.since > this.#minor) {
      this.#report({
        severity: "warning",
        code: "later-function",
        message: `Kubernetes 1.${this.#minor} has no ${newest.what}, and would refuse the ${part} ${excerpt(source)}`,
        at: rule.origin,
        hint: `validate() evaluates it as 1.${newest.since} does. If your server is that new, set "kubernetesVersion".`,
      });
    }
    return translation;
  }

  #skip(rule: Rule, part: "rule" | "messageExpression", why: string): undefined {
    this.#report({
      severity: "warning",
      code: "unsupported-rule",
      message: `validate() will not evaluate the ${part} ${excerpt(rule[part] ?? "")}: ${why}`,
      at: rule.origin,
      hint:
        part === "rule"
          ? "An object that breaks it will pass validate(). If your API server takes this CRD, ask it with a dry run."
          : "The rule is still checked, and reports its plain message.",
    });
    return undefined;
  }
}

function excerpt(source: string): string {
  return JSON.stringify(source.length > MAX_EXCERPT ? `${source.slice(0, MAX_EXCERPT)}…` : source);
}

/** The keys of a `fieldPath`, such as `.labels['example.com/tier']`. */
export function keysOf(fieldPath: string): string[] {
  const steps = fieldPath.matchAll(/\.([^.[\]]+)|\['((?:[^'\\]|\\.)*)'\]/gs);
  return [...steps].map(([, plain, quoted = ""]) => plain ?? quoted.replace(/\\(['\\])/g, "$1"));
}
