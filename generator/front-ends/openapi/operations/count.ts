import type { Report } from "../../../support/diagnostics.js";
import { isObject, type Json } from "../../../support/json.js";
import { Cursor } from "../../json-schema/cursor.js";
import type { SchemaDocument } from "../documents.js";
import type { Files } from "../files.js";

export const VERBS = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];

function countIn(item: Json | undefined): number {
  if (!isObject(item)) return 0;
  const others = isObject(item.additionalOperations) ? Object.keys(item.additionalOperations) : [];
  return VERBS.filter((verb) => isObject(item[verb])).length + others.length;
}

/** Looks at nothing else in `paths`, so that a fault there never stops a run that does not use them. */
export function noteOperationsLeftOut(documents: readonly SchemaDocument[], files: Files, report: Report): void {
  let count = 0;
  for (const { value, origin } of documents) {
    for (const [path, item] of isObject(value.paths) ? Object.entries(value.paths) : []) {
      const found = isObject(item) && typeof item.$ref === "string" && files.find(origin, item.$ref);
      if (!path.startsWith("x-")) count += countIn(found instanceof Cursor ? found.value : item);
    }
  }
  if (count === 0) return;
  report({
    severity: "note",
    code: "operations-left-out",
    message: count === 1 ? "1 operation was left out" : `${count} operations were left out`,
    hint: 'Add --operations, or "operations": true, for a typed method to call each one.',
  });
}
