import { relative, sep } from "node:path";
import { isUrl } from "../../../reading/references.js";
import { groupBy, sortBy } from "../../../support/collections.js";
import { describePlace } from "../../../support/diagnostics.js";
import type { Cursor } from "../../json-schema/cursor.js";
import { VERBS } from "./count.js";
import { membersOf, proseOf, warn, type ApiDocument } from "./source.js";

/** An operation that has been found, and not yet read. */
export interface Endpoint {
  /** No other has it. */
  readonly key: string;
  readonly verb: string;
  readonly path: string;
  readonly isWebhook: boolean;
  readonly operationId: string | undefined;
  readonly tags: readonly string[];
  readonly cursor: Cursor;
  /** Its path item, after the one that this refers to. */
  readonly items: readonly Cursor[];
  readonly document: ApiDocument;
}

/** Ordered by path. Where documents share an operation, the first by file name counts. */
export function findEndpoints(documents: readonly ApiDocument[]): Endpoint[] {
  const all = sortBy(documents, ({ root }) => placeOf(root.origin.file)).flatMap((document) =>
    ["paths", "webhooks"].flatMap((section) =>
      membersOf(document.root.object(section)).flatMap(([path, item]) =>
        endpointsOf(document, path, item, section === "webhooks"),
      ),
    ),
  );
  const distinct = [...groupBy(all, ({ key }) => key).values()].map(([first, ...repeats]) => {
    for (const { cursor, verb, path } of repeats) {
      if (JSON.stringify(cursor.value) === JSON.stringify(first.cursor.value)) continue;
      const message = `${verb} ${path} is left out, since ${describePlace(first.cursor.origin)} defines it too`;
      warn(cursor, "repeated-operation", message, "Give each API an output folder of its own.");
    }
    return first;
  });
  return sortBy(distinct, ({ key }) => key);
}

/** The same for a relative and an absolute name of one file, and on every system. */
function placeOf(file: string): string {
  return isUrl(file) ? file : relative(".", file).replaceAll(sep, "/");
}

function endpointsOf(document: ApiDocument, path: string, written: Cursor, isWebhook: boolean): Endpoint[] {
  const target = document.resolve(written);
  if (!target) {
    const message = `the operations of ${path} are left out, since its $ref leads nowhere`;
    warn(written, "dangling-path", message, "Correct the reference.");
  }
  const items = target && target !== written ? [target, written] : [written];
  for (const verb of VERBS.filter((one) => items.filter((item) => item.raw(one)).length > 1)) {
    const message = `the ${verb} beside this $ref replaces the whole ${verb} that it refers to`;
    warn(written, "repeated-operation", message, "Keep one. To change the other, aim the overlay at its own file.");
  }
  const byVerb = new Map(
    items.flatMap((item) => [
      ...VERBS.map((verb): [string, Cursor | undefined] => [verb.toUpperCase(), item.object(verb)]).filter(
        ([, cursor]) => cursor,
      ),
      ...membersOf(item.object("additionalOperations")),
    ]),
  );
  return [...byVerb].flatMap(([verb, cursor]) => {
    if (!cursor) return [];
    const key = JSON.stringify([isWebhook, path, verb]);
    const tags = [cursor.raw("tags") ?? []].flat().filter((tag) => typeof tag !== "object" && tag !== "");
    const operationId = proseOf(cursor, "operationId");
    return { key, verb, path, isWebhook, operationId, tags: tags.map(String), cursor, items, document };
  });
}
