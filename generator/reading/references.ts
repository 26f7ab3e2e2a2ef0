import { dirname, isAbsolute, join, resolve } from "node:path";
import { unescape } from "node:querystring";
import { isList, isObject, type Json } from "../support/json.js";
import type { Document } from "./document.js";

/** What one walk of a document finds. */
export interface Survey {
  readonly refs: ReadonlySet<string>;
  /** Those that stand somewhere below a key `schema`. */
  readonly schemaRefs: ReadonlySet<string>;
  /** The keys that start with `x-`, and those that start with `$`. */
  readonly specialKeys: ReadonlySet<string>;
}

/** Samples are data, in which `$ref` means nothing, unless the key is itself a name. */
const SAMPLES = /^(x-)?(examples?|code-?samples)$/i;
/** The keys under these are names that the document chose, and not keywords. */
export const HOLDS_NAMES = new Set(["properties", "definitions", "$defs", "schemas", "parameters", "responses"]);

const surveys = new WeakMap<object, Survey>();

export function survey(document: Json): Survey {
  const known = isObject(document) && surveys.get(document);
  if (known) return known;
  const found = { refs: new Set<string>(), schemaRefs: new Set<string>(), specialKeys: new Set<string>() };

  function visit(value: Json | undefined, parent: string, inSchema: boolean): void {
    if (isList(value)) for (const item of value) visit(item, "", inSchema);
    if (!isObject(value)) return;
    for (const key in value) {
      const member = value[key];
      if (key.startsWith("x-") || key.startsWith("$")) found.specialKeys.add(key);
      if (typeof member === "object") {
        if (HOLDS_NAMES.has(parent) || !SAMPLES.test(key)) visit(member, key, inSchema || key === "schema");
      } else if (
        typeof member === "string" &&
        (key === "$ref" || (parent === "mapping" && /[#/]|\.(json|ya?ml)$/.test(member)))
      ) {
        found.refs.add(member);
        if (inSchema) found.schemaRefs.add(member);
      }
    }
  }
  visit(document, "", false);
  if (isObject(document)) surveys.set(document, found);
  return found;
}

export function isUrl(name: string): boolean {
  return /^https?:\/\//i.test(name);
}

/** Equal for two names of one file. */
export function fileKey(name: string): string {
  return isUrl(name) ? name : resolve(name);
}

/** The keys by which a reference may reach a document. */
export function fileKeysOf({ origin, address }: Document): string[] {
  return [fileKey(origin.file), ...(address === undefined ? [] : [address])];
}

/**
 * The file that a reference in a document leads to, if it may be followed. A local document reaches only local files, so
 * that generating stays offline, and a downloaded one only its own origin, so that it can read nothing of the user's.
 */
export function referredFile(
  { origin: { file: from }, address: base = from }: Document,
  ref: string,
): string | undefined {
  const [address = ""] = ref.split("#", 1);
  if (address === "") return from;
  if (isUrl(from)) {
    if (!URL.canParse(address, base)) return undefined;
    const { origin, pathname, search } = new URL(address, base);
    return [from, base].some((own) => new URL(own).origin === origin) ? origin + pathname + search : undefined;
  }
  // `k8s:1.34.3` and `cluster:` have no files beside them.
  if ([from, address].some((name) => /^[a-z][a-z\d+.-]+:/i.test(name)) || /^[/\\]{2}/.test(address)) return undefined;
  const path = unescape(address);
  return isAbsolute(path) ? path : join(dirname(from), path);
}
