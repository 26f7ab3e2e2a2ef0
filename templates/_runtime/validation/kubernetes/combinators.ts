import { invalid } from "../causes.js";
import type { Cause } from "../error.js";
import type { Findings } from "./findings.js";
import type { Json } from "../json.js";
import type { Combinators, Node } from "./node.js";

interface Checker extends Findings {
  check(value: Json, node: Node): number;
}

interface Outcome {
  readonly causes: readonly Cause[];
  readonly score: number;
}

/** Checks `anyOf`, `oneOf`, `allOf` and `not`, and gives the score of the branches that count. */
export function checkCombinators(checker: Checker, value: Json, { anyOf, oneOf, allOf, not }: Combinators): number {
  let total = 0;
  const attempt = (branch: Node): Outcome => {
    const before = checker.causes.length;
    checker.branchDepth++;
    const score = checker.check(value, branch);
    checker.branchDepth--;
    return { score, causes: checker.causes.splice(before) };
  };
  const adopt = (outcome: Outcome): void => {
    total += outcome.score;
    for (const cause of outcome.causes) checker.add(cause);
  };
  const refuse = (demand: string): void =>
    checker.add(invalid(checker.unnamedPlace(), "", `"${checker.name}" must ${demand}`));

  if (anyOf.length > 0) {
    const outcomes: Outcome[] = [];
    for (const branch of anyOf) if (!outcomes.some(passed)) outcomes.push(attempt(branch));
    const success = outcomes.find(passed);
    if (!success) refuse("validate at least one schema (anyOf)");
    adopt(success ?? closest(outcomes));
  }
  if (oneOf.length > 0) {
    const outcomes = oneOf.map(attempt);
    const successes = outcomes.filter(passed);
    const found = successes.length === 0 ? "none valid" : `${successes.length} valid alternatives`;
    if (successes.length !== 1) refuse(`validate one and only one schema (oneOf). Found ${found}`);
    if (successes.length <= 1) adopt(successes[0] ?? closest(outcomes));
  }
  if (allOf.length > 0) {
    const outcomes = allOf.map(attempt);
    outcomes.forEach(adopt);
    const remark = outcomes.some(passed) ? "" : ". None validated";
    if (!outcomes.every(passed)) refuse(`validate all the schemas (allOf)${remark}`);
  }
  if (not && passed(attempt(not))) refuse("not validate the schema (not)");
  return total;
}

function passed({ causes }: Outcome): boolean {
  return causes.length === 0;
}

function closest(outcomes: readonly Outcome[]): Outcome {
  return outcomes.reduce((best, outcome) => (outcome.score > best.score ? outcome : best));
}
