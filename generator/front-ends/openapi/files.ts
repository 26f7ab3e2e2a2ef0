import { unescape } from "node:querystring";
import type { MissingRef } from "../../graph/type.js";
import type { Document } from "../../reading/document.js";
import { fileKey, isUrl, referredFile, survey } from "../../reading/references.js";
import { describePlace, inside, type Origin, type Report } from "../../support/diagnostics.js";
import { isList, isObject, type Json } from "../../support/json.js";
import type { Referred } from "../front-end.js";
import { Cursor } from "../json-schema/cursor.js";
import { BOOLEAN_SCHEMAS } from "../json-schema/plain/keywords.js";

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
  readonly #byPlace: ReadonlyMap<string, Document>;
  readonly #byFile: Referred;
  readonly #anchors = new Map<Document, Map<string, string[]>>();
  readonly #report: Report;

  constructor(inputs: readonly Document[], referred: Referred, report: Report) {
    this.all = [...inputs, ...[...referred.values()].filter((found) => found !== undefined && "value" in found)];
    this.#byPlace = new Map(this.all.map((document) => [placeKey(document.origin), document]));
    this.#byFile = new Map([
      ...referred,
      ...inputs.toReversed().map((input) => [fileKey(input.origin.file), input] as const),
    ]);
    this.#report = report;
  }

  documentAt({ file, document }: Origin): Document | undefined {
    return this.#byPlace.get(placeKey({ file, document }));
  }

  /** The object that `ref`, written at `from`, points at. */
  find(from: Origin, ref: string): Cursor | NotFound {
    const here = this.documentAt(from);
    if (!here) return NO_DEFINITION;
    const [address = "", fragment = ""] = ref.split(/#(.*)/s);
    const embedded = address === "" ? undefined : this.#anchorsOf(here).get(address);
    const document = address === "" || embedded ? here : this.#fileOf(from.file, ref);
    if (!("value" in document)) return document;

    const pointer = unescape(fragment);
    if (pointer !== "" && !pointer.startsWith("/")) {
      const anchored = this.#anchorsOf(document).get(`#${pointer}`);
      return (anchored && this.#at(document, anchored)) ?? NO_DEFINITION;
    }
    const starts = embedded ? [embedded] : address === "" ? this.#bases(here, from) : [[]];
    for (const start of starts) {
      const found = this.#at(document, [...start, ...keysOf(pointer)]);
      if (found) return found;
    }
    return document === here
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

  /**
   * Where a pointer may start: at the nearest schema with an `$id`, at the top, and then at each enclosing schema, since
   * tools paste a schema with its `$defs` into a larger document and leave its references as they were.
   */
  *#bases(document: Document, { pointer = "" }: Origin): Iterable<string[]> {
    const enclosing = (): string[][] => keysOf(pointer).map((_, index, keys) => keys.slice(0, keys.length - index));
    if (survey(document.value).specialKeys.has("$id")) {
      yield* enclosing()
        .filter((keys) => typeof this.#at(document, keys)?.value.$id === "string")
        .slice(0, 1);
    }
    yield [];
    yield* enclosing().filter((keys) => ["$defs", "definitions"].some((key) => this.#at(document, [...keys, key])));
  }

  #fileOf(from: string, ref: string): Document | NotFound {
    const name = referredFile(from, ref);
    if (name === undefined) {
      const why = isUrl(from)
        ? "leads away from the origin of its document"
        : "is a URL, and its document was not downloaded";
      return { why, hint: "Save that file and refer to it by a relative path, or bundle the documents into one." };
    }
    const found = this.#byFile.get(fileKey(name));
    if (found && "value" in found) return found;
    const why = `leads to no schema: ${describePlace(found?.at ?? { file: name })} ${found?.message ?? "was not read"}`;
    return { why, hint: "Mend that file or the path, which starts from the folder of the file that refers to it." };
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

  /** The keys that lead to each `$id`, and to each `$anchor` with a `#` before it. */
  #anchorsOf(document: Document): Map<string, string[]> {
    const known = this.#anchors.get(document);
    if (known) return known;
    const found = new Map<string, string[]>();
    const visit = (value: Json | undefined, keys: string[]): void => {
      if (typeof value !== "object" || value === null) return;
      const { $id, $anchor } = isObject(value) ? value : { $id: undefined, $anchor: undefined };
      if (typeof $id === "string") found.set($id.replace(/#$/, ""), keys);
      if (typeof $anchor === "string") found.set(`#${$anchor}`, keys);
      for (const [key, member] of Object.entries(value)) visit(member, [...keys, key]);
    };
    const { specialKeys } = survey(document.value);
    if (specialKeys.has("$id") || specialKeys.has("$anchor")) visit(document.value, []);
    this.#anchors.set(document, found);
    return found;
  }
}
