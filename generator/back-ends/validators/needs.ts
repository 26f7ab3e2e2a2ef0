import { lookUp } from "../../graph/graph.js";
import type { DeclId } from "../../graph/type.js";
import type { NamedCheck } from "../../validation/check-set.js";
import { ANY_PATTERN } from "../../validation/patterns/index.js";
import { visitNames } from "../../validation/term.js";

/** The heavy parts of the runtime. A module that can do without one must not import it. */
export type Need = "patterns" | "re2js" | "rules";

/** Each check's own needs, and those of all that it refers to. */
export function needsOf(checks: readonly NamedCheck[]): Map<DeclId, Set<Need>> {
  const needs = new Map(checks.map(({ id }) => [id, new Set<Need>()]));
  const users = new Map(checks.map(({ id }): [DeclId, DeclId[]] => [id, []]));
  const found: [DeclId, Need][] = [];
  for (const { id, term } of checks) {
    visitNames(term, (name) => {
      if ("check" in name) return void lookUp(users, name.check).push(id);
      if (name.module === "kubernetes/cel/rules") found.push([id, "rules"]);
      if (/^patterns\/|\/regex/.test(name.module)) found.push([id, "patterns"]);
      if (name.module === ANY_PATTERN) found.push([id, "re2js"]);
    });
  }
  // The loop sees what it adds.
  for (const [id, need] of found) {
    if (lookUp(needs, id).has(need)) continue;
    lookUp(needs, id).add(need);
    for (const user of lookUp(users, id)) found.push([user, need]);
  }
  return needs;
}
