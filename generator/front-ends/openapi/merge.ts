import type { Decl } from "../../graph/decl.js";
import { signatureOf } from "../../graph/signature.js";
import type { Field, Type } from "../../graph/type.js";
import { compareText, groupBy } from "../../support/collections.js";
import type { Report } from "../../support/diagnostics.js";

/**
 * A definition repeated across documents is one type. If the copies differ, the fullest is taken, whatever the order
 * of the inputs.
 */
export function mergeRepeats(definitions: readonly Decl[], report: Report): Decl[] {
  return [...groupBy(definitions, ({ id }) => id).values()].map(([first, ...repeats]) => {
    if (repeats.length === 0) return first;
    const copies = [first, ...repeats].map((definition) => ({
      definition,
      keys: fieldNames(definition),
      signature: signatureOf({ type: definition.type, docs: definition.docs, resource: definition.resource }),
    }));
    const best = copies.reduce((a, b) => {
      const lead =
        a.keys.length - b.keys.length ||
        a.signature.length - b.signature.length ||
        compareText(a.signature, b.signature);
      return lead >= 0 ? a : b;
    });
    const kept = new Set(best.keys);
    const rival = copies.find(({ keys }) => keys.some((key) => !kept.has(key)));
    const other =
      first.dialect === "plain" && copies.find(({ definition }) => contradicts(definition, best.definition));
    if (other && !rival) {
      report({
        severity: "warning",
        code: "conflicting-definitions",
        at: other.definition.origin,
        message: `${first.id} differs from the one in ${best.definition.origin.file}, which is used in its place`,
        hint: "Generate different APIs in separate targets.",
      });
    }
    if (rival) {
      report({
        severity: "warning",
        code: "conflicting-definitions",
        at: rival.definition.origin,
        message: `${first.id} has fields here that are left out, since the fuller one in ${best.definition.origin.file} is used`,
        hint: "Generate different APIs in separate targets.",
      });
    }
    return best.definition;
  });
}

/** Whether a value of one copy may not fit the other, for more than that the other has further optional fields. */
function contradicts({ type }: Decl, { type: used }: Decl): boolean {
  const isExtra = ({ name, required }: Field): boolean => !required && !fieldNames({ type }).includes(name);
  const shared = used.kind === "object" ? { ...used, fields: used.fields.filter((field) => !isExtra(field)) } : used;
  const meaning = (own: Type): string => signatureOf(own, { ignores: (key) => key === "docs" });
  return meaning(type) !== meaning(shared);
}

function fieldNames({ type }: Pick<Decl, "type">): string[] {
  return type.kind === "object" ? type.fields.map(({ name }) => name) : [];
}
