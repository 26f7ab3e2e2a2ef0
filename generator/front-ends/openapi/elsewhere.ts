import type { Document } from "../../reading/document.js";
import { survey } from "../../reading/references.js";
import type { Origin, Report } from "../../support/diagnostics.js";
import { isList, isObject } from "../../support/json.js";
import { Cursor } from "../json-schema/cursor.js";
import { versionOf } from "./documents.js";
import { placeKey, type Files, type NotFound } from "./files.js";

export interface Use {
  readonly ref: string;
  readonly from: Origin;
  readonly found: Cursor | NotFound;
}

/** The schemas in other files that an OpenAPI document's paths use, also where the paths are themselves in other files. */
export function schemasElsewhere(root: Pick<Document, "value" | "origin">, files: Files): Use[] {
  const uses: Use[] = [];
  const parts = new Set([root]);
  for (const { value, origin: from } of parts) {
    const { refs, schemaRefs } = survey(value);
    for (const ref of refs) {
      if (ref.startsWith("#") && value === root.value) continue;
      const found = files.find(from, ref);
      const part = found instanceof Cursor ? files.documentAt(found.origin) : undefined;
      if (schemaRefs.has(ref)) uses.push({ ref, from, found });
      else if (part && versionOf(part.value) === undefined) parts.add(part);
    }
  }
  return uses;
}

/** Without operations nothing that is generated reaches such a reference, and its type would go in silence. */
export function warnOfLostSchemas(uses: readonly Use[], report: Report): void {
  for (const { ref, from, found } of uses) {
    if (found instanceof Cursor) continue;
    const message = `${JSON.stringify(ref)} ${found.why}, so it has no type`;
    report({ severity: "warning", code: "lost-schema", message, at: from, hint: found.hint });
  }
}

/** The schemas beside a parent with a discriminator that extend it, at any distance. Nothing else need refer to them. */
export function subtypesBeside({ value, origin }: Cursor, files: Files): Cursor[] {
  if (value.discriminator === undefined || !origin.pointer) return [];
  const section = files.find(origin, `#${encodeURI(origin.pointer.replace(/\/[^/]*$/, ""))}`);
  if (!(section instanceof Cursor)) return [];
  const siblings = Object.keys(section.value).flatMap(
    (key) => (isObject(section.raw(key)) && section.object(key)) || [],
  );
  const parentsOf = (subtype: Cursor): string[] =>
    [subtype.value, ...(isList(subtype.value.allOf) ? subtype.value.allOf : [])].flatMap((part) => {
      const found = isObject(part) && typeof part.$ref === "string" && files.find(subtype.origin, part.$ref);
      return found instanceof Cursor ? placeKey(found.origin) : [];
    });
  const links = siblings.map((subtype) => ({ subtype, parents: parentsOf(subtype) }));
  const family = new Map<string, Cursor | undefined>([[placeKey(origin), undefined]]);
  for (const member of family.keys()) {
    for (const { subtype, parents } of links)
      if (parents.includes(member)) family.set(placeKey(subtype.origin), subtype);
  }
  return [...family.values()].filter((subtype) => subtype !== undefined);
}
