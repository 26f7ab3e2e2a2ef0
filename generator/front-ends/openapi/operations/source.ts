import type { Dialect } from "../../../graph/decl.js";
import type { Docs, Type } from "../../../graph/type.js";
import type { Code } from "../../../support/codes.js";
import { inside } from "../../../support/diagnostics.js";
import { isObject } from "../../../support/json.js";
import { Cursor } from "../../json-schema/cursor.js";
import { readDocs } from "../../json-schema/docs.js";

/** One OpenAPI document, as its operations need it. */
export interface ApiDocument {
  readonly root: Cursor;
  /** Such as `2.0` or `3.1.0`. */
  readonly version: string;
  readonly dialect: Dialect;
  /** What an object's `$ref` leads to, or the object if it has none. Nothing, and no report, if it dangles. */
  readonly resolve: (cursor: Cursor) => Cursor | undefined;
  readonly typeOf: (schema: Cursor) => Type;
}

/** The members of an object in the document's order, less its extensions. */
export function membersOf(parent: Cursor | undefined): [string, Cursor][] {
  if (!parent) return [];
  return Object.keys(parent.value).flatMap((key): [string, Cursor][] => {
    if (key.startsWith("x-") && !(key.includes("/") && isObject(parent.raw(key)))) return [];
    return [[key, parent.object(key) ?? new Cursor({}, inside(parent.origin, key), parent.report)]];
  });
}

/** Prose that YAML took for a number is still prose. */
export function proseOf(cursor: Cursor, key: string): string | undefined {
  const value = cursor.raw(key);
  return value === undefined || typeof value === "object" ? undefined : String(value).trim() || undefined;
}

/** `reference` is where a shared object is used, and may describe it anew. */
export function docsOf(cursor: Cursor, reference: Cursor = cursor): Docs {
  const docs = readDocs(proseOf(reference, "description") ?? proseOf(cursor, "description"));
  return cursor.raw("deprecated") === true ? { ...docs, deprecated: "" } : docs;
}

export function warn(cursor: Cursor, code: Code, message: string, hint: string): void {
  cursor.report({ severity: "warning", code, message, hint, at: cursor.origin });
}
