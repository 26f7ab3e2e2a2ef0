import { pathToFileURL } from "node:url";
import type { Document } from "../../reading/document.js";
import { HOLDS_NAMES, survey } from "../../reading/references.js";
import { isObject, type Json } from "../../support/json.js";
import { versionOf } from "./documents.js";

type Keys = readonly string[];

/** A whole document, or a schema in it with an `$id`. Pointers and anchors inside it start from it. */
export interface Resource {
  readonly document: Document;
  readonly keys: Keys;
  /** Its `$id` as it is written. */
  readonly id?: string;
  /** Its `$id` made absolute, or else where the document came from. */
  readonly uri: string;
  readonly anchors: Map<string, Keys>;
}

/** These hold values, in which an id means nothing, unless the key is itself a name. */
const DATA = new Set(["const", "default", "enum", "example", "examples"]);

export function absoluteUri(reference: string, base: string): string {
  return URL.canParse(reference, base) ? new URL(reference, base).href : reference;
}

/** The document itself comes first, and each other resource after those that enclose it. */
export function resourcesOf(document: Document): [Resource, ...Resource[]] {
  const { value: root, origin, address = pathToFileURL(origin.file).href } = document;
  const found: [Resource, ...Resource[]] = [{ document, keys: [], uri: address, anchors: new Map() }];
  const isDraft4 = mayBeDraft4(root);

  function visit(value: Json | undefined, keys: Keys, outer: Resource, isNames: boolean): void {
    if (typeof value !== "object" || value === null) return;
    const schema = isObject(value) && !isNames ? value : {};
    const written = schema.$id ?? (isDraft4 ? schema.id : undefined);
    // Before 2019-09, an anchor was the fragment of an id.
    const [id, fragment] = typeof written === "string" ? written.split("#") : [];
    const resource = id ? { document, keys, id, uri: absoluteUri(id, outer.uri), anchors: new Map() } : outer;
    if (id) found.push(resource);
    for (const anchor of [fragment, schema.$anchor, schema.$dynamicAnchor])
      if (typeof anchor === "string") resource.anchors.set(anchor, keys);
    for (const [key, member] of Object.entries(value))
      if (isNames || !DATA.has(key)) visit(member, [...keys, key], resource, !isNames && HOLDS_NAMES.has(key));
  }
  const { specialKeys } = survey(root);
  if (isDraft4 || ["$id", "$anchor", "$dynamicAnchor"].some((key) => specialKeys.has(key)))
    visit(root, [], found[0], false);
  return found;
}

/** Up to draft 4, `$id` was spelled `id`. */
function mayBeDraft4(root: Json): boolean {
  if (!isObject(root) || versionOf(root) !== undefined) return false;
  return typeof root.$schema !== "string" || /draft-0[34]|json-schema\.org\/schema/.test(root.$schema);
}
