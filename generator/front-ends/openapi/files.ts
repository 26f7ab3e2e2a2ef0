import { unescape } from "node:querystring";
import type { MissingRef } from "../../graph/type.js";
import type { Document } from "../../reading/document.js";
import { fileKey, fileKeysOf, isUrl, referredFile } from "../../reading/references.js";
import { groupBy } from "../../support/collections.js";
import { describePlace, inside, type Origin, type Report } from "../../support/diagnostics.js";
import { isList, isObject, type Json } from "../../support/json.js";
import type { Referred } from "../front-end.js";
import { Cursor } from "../json-schema/cursor.js";
import { BOOLEAN_SCHEMAS } from "../json-schema/plain/keywords.js";
import { absoluteUri, resourcesOf, type Resource } from "./resources.js";

export type NotFound = Pick<MissingRef, "why" | "hint">;

export const NO_DEFINITION: NotFound = {
  why: "leads to no definition",
  hint: "Correct the name, or add the document that defines it to the input.",
};

export function keysOf(pointer: string): string[] {
  return pointer.split("/").slice(1).map(unescapeKey);
}

export function unescapeKey(key: string): string {
  return key.replaceAll("~1", "/").replaceAll("~0", "~");
}

/** Equal for two origins of one value. */
export function placeKey({ file, document = 0, pointer = "" }: Origin): string {
  return `${file}\0${document}\0${pointer}`;
}

/** The documents and the files that they refer to. It finds what a `$ref` points at. */
export class Files {
  /** Every document that was read. */
  readonly all: readonly Document[];
  readonly #byFile: Referred;
  readonly #byPlace: ReadonlyMap<string, Resource>;
  readonly #byDocument: ReadonlyMap<string, readonly Resource[]>;
  readonly #byUri: ReadonlyMap<string, readonly Resource[]>;
  readonly #report: Report;

  constructor(inputs: readonly Document[], referred: Referred, report: Report) {
    const others = [...referred.values()].filter((found) => found !== undefined && "value" in found);
    this.all = [...new Set([...inputs, ...others])];
    const keyed = this.all
      .toReversed()
      .flatMap((document) => fileKeysOf(document).map((key) => [key, document] as const));
    this.#byFile = new Map([...referred, ...keyed]);
    const resources = this.all.flatMap(resourcesOf);
    this.#byPlace = new Map(resources.map((one) => [placeKey(inside(one.document.origin, ...one.keys)), one]));
    this.#byDocument = groupBy(resources, ({ document }) => placeKey(document.origin));
    const identified = resources.filter(({ id }) => id !== undefined);
    this.#byUri = groupBy(identified, ({ uri }) => uri);
    this.#report = report;
  }

  documentAt({ file, document }: Origin): Document | undefined {
    return this.#byPlace.get(placeKey({ file, document }))?.document;
  }

  /** Whether a place is inside a schema with an `$id`. */
  hasIdAround(origin: Origin): boolean {
    return this.#resourceAt(origin)?.id !== undefined;
  }

  /** The innermost resource that holds a place. */
  #resourceAt({ file, document, pointer = "" }: Origin): Resource | undefined {
    const found = this.#byPlace.get(placeKey({ file, document, pointer: this.#byUri.size > 0 ? pointer : "" }));
    return found || !pointer
      ? found
      : this.#resourceAt({ file, document, pointer: pointer.slice(0, pointer.lastIndexOf("/")) });
  }

  /** The object that `ref`, written at `from`, points at. */
  find(from: Origin, ref: string): Cursor | NotFound {
    const here = this.#resourceAt(from);
    if (!here) return NO_DEFINITION;
    const [address = "", fragment = ""] = ref.split(/#(.*)/s);
    const resource = address === "" ? here : this.#resourceNamed(address, here);
    if ("why" in resource) return resource;

    const { document } = resource;
    const pointer = unescape(fragment);
    const isAnchor = pointer !== "" && !pointer.startsWith("/");
    const starts = isAnchor
      ? this.#anchored(resource, pointer)
      : address === ""
        ? this.#bases(here, from)
        : [resource.keys];
    for (const start of starts) {
      const found = this.#at(document, isAnchor ? start : [...start, ...keysOf(pointer)]);
      if (found) return found;
    }
    return document === here.document
      ? NO_DEFINITION
      : { why: `leads to nothing in ${document.origin.file}`, hint: "Correct the part after the #." };
  }

  /** An object with the references that stand in its place followed. */
  resolve(cursor: Cursor): Cursor | (NotFound & { readonly from: Cursor }) {
    const seen = new Set<object>();
    let current = cursor;
    while (typeof current.value.$ref === "string") {
      const next = seen.has(current.value) ? NO_DEFINITION : this.find(current.origin, current.value.$ref);
      if (!(next instanceof Cursor)) return { ...next, from: current };
      seen.add(current.value);
      current = next;
    }
    return current;
  }

  /** The same, for a caller that has no use for the reason. */
  resolved(cursor: Cursor): Cursor | undefined {
    const found = this.resolve(cursor);
    return found instanceof Cursor ? found : undefined;
  }

  /**
   * Where a pointer may start: at the nearest schema with an `$id`, at the top, and then at each enclosing schema, since
   * tools paste a schema with its `$defs` into a larger document and leave its references as they were.
   */
  *#bases({ document, keys: own }: Resource, { pointer = "" }: Origin): Iterable<readonly string[]> {
    yield* [own, []];
    const enclosing = keysOf(pointer).map((_, index, keys) => keys.slice(0, keys.length - index));
    yield* enclosing.filter((keys) => ["$defs", "definitions"].some((key) => this.#at(document, [...keys, key])));
  }

  /** An anchor belongs to its resource. One elsewhere in the document will do if no other has its name. */
  #anchored({ document, anchors }: Resource, name: string): (readonly string[])[] {
    const own = anchors.get(name);
    if (own) return [own];
    const all = this.#byDocument
      .get(placeKey(document.origin))
      ?.map((other) => other.anchors.get(name))
      .filter((keys) => keys !== undefined);
    return all?.length === 1 ? all : [];
  }

  /** What the part before a `#` names: an `$id` in this document or another, or else a file. */
  #resourceNamed(address: string, here: Resource): Resource | NotFound {
    const uri = absoluteUri(address, here.uri);
    const claimants = this.#byUri.get(uri) ?? [];
    const own =
      claimants.find(({ document }) => document === here.document) ??
      this.#byDocument.get(placeKey(here.document.origin))?.find(({ id }) => id === address);
    if (own) return own;

    const found = this.#fileOf(here.document, address);
    const file = "why" in found ? found : (this.#resourceAt(found.origin) ?? NO_DEFINITION);
    const [first, second] = claimants;
    // Copies of a file often keep its `$id`, and then the path tells them apart.
    if (!first || ("uri" in file && (file.uri === uri || second))) return file;
    if (!second) return first;
    const why = `is the $id of schemas in both ${first.document.origin.file} and ${second.document.origin.file}`;
    return { why, hint: "Give each an $id of its own, or generate them in separate targets." };
  }

  #fileOf(from: Document, ref: string): Document | NotFound {
    const name = referredFile(from, ref);
    if (name === undefined) {
      const why = isUrl(from.origin.file)
        ? "leads away from the origin of its document"
        : "is a URL, and its document was not downloaded";
      return {
        why,
        hint: "Save that file and refer to it by a relative path. If the URL is its $id, it is enough to add it to the input.",
      };
    }
    const found = this.#byFile.get(fileKey(name));
    if (found && "value" in found) return found;
    const why = `leads to no schema: ${describePlace(found?.at ?? { file: name })} ${found?.message ?? "was not read"}`;
    return { why, hint: "Correct that file or the path, which starts from the folder of the file that refers to it." };
  }

  #at({ value: root, origin }: Document, keys: readonly string[]): Cursor | undefined {
    let value: Json | undefined = root;
    for (const key of keys) {
      value = isList(value)
        ? value[Number(key)]
        : isObject(value) && Object.hasOwn(value, key)
          ? value[key]
          : undefined;
    }
    const object = isObject(value) ? value : value === undefined ? undefined : BOOLEAN_SCHEMAS(value);
    return object && new Cursor(object, inside(origin, ...keys), this.#report);
  }
}
