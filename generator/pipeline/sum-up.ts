import { groupBy } from "../support/collections.js";
import { describe, describePlace, type Diagnostic } from "../support/diagnostics.js";

const MANY = 10;
const SHOWN = 5;

/** Of many warnings of one kind, keeps the first few and counts the rest, so that they do not bury the others. */
export function sumUp(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const distinct = [...new Map(diagnostics.map((diagnostic) => [describe(diagnostic), diagnostic])).values()];
  const warnings = distinct.filter(({ severity, ifRemoved }) => severity === "warning" && ifRemoved === undefined);
  const replaced = new Map<Diagnostic, Diagnostic[]>();
  for (const kind of groupBy(warnings, (warning) => warning.code).values()) {
    const [next, ...rest] = kind.length > MANY ? kind.slice(SHOWN) : [];
    if (!next) continue;
    const { code } = next;
    const message = `${rest.length + 1} more warnings of this kind (${code})${next.at ? `, the next in ${describePlace(next.at)}` : ""}`;
    replaced.set(next, [
      { severity: "warning", code, message, hint: "To see them, generate fewer schemas at a time." },
    ]);
    for (const warning of rest) replaced.set(warning, []);
  }
  return distinct.flatMap((diagnostic) => replaced.get(diagnostic) ?? diagnostic);
}
