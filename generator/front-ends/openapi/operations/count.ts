import type { Report } from "../../../support/diagnostics.js";
import { isObject, type Json, type JsonObject } from "../../../support/json.js";

export const VERBS = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];

function countIn(item: Json | undefined): number {
  if (!isObject(item)) return 0;
  const others = isObject(item.additionalOperations) ? Object.keys(item.additionalOperations) : [];
  return VERBS.filter((verb) => isObject(item[verb])).length + others.length;
}

/** Looks at nothing else in `paths`, so that a fault there never stops a run that does not use them. */
export function noteOperationsLeftOut(documents: readonly JsonObject[], report: Report): void {
  const items = documents.flatMap(({ paths }) => (isObject(paths) ? Object.entries(paths) : []));
  const count = items.reduce((sum, [path, item]) => sum + (path.startsWith("x-") ? 0 : countIn(item)), 0);
  if (count === 0) return;
  report({
    severity: "note",
    code: "operations-left-out",
    message: count === 1 ? "1 operation was left out" : `${count} operations were left out`,
    hint: 'Add --operations, or "operations": true, for a typed method to call each one.',
  });
}
