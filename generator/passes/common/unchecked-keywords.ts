import type { Type } from "../../graph/type.js";
import { eachType } from "../../graph/walk.js";
import type { Pass } from "../pass.js";

/** Some keywords decide a value's shape in a way that no type can say. With no `validate()`, nothing holds a value to them. */
export const warnOfUncheckedKeywords: Pass = (graph, { emit, validate }, report) => {
  if (emit === "models" && validate) return graph;
  for (const { type, name, dialect, origin } of graph.decls.values()) {
    const found = new Set<string>();
    if (dialect === "plain") eachType(type, (inner) => keywordsOf(inner).forEach((keyword) => found.add(keyword)));
    if (found.size === 0) continue;
    report({
      severity: "warning",
      code: "unchecked-keyword",
      message: `${name} uses ${[...found].join(" and ")}, which its type cannot say`,
      at: origin,
      hint: "The type admits more than the schema does. Models with validate() check the rest.",
    });
  }
  return graph;
};

function keywordsOf({ constraints }: Type): string[] {
  if (!constraints) return [];
  const { not, condition, dependentSchemas, dependentRequired, contains } = constraints;
  return Object.entries({ not, if: condition, dependentSchemas, dependentRequired, contains }).flatMap(
    ([keyword, value]) => (value ? keyword : []),
  );
}
