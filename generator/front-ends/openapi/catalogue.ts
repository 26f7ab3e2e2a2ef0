import { unescape } from "node:querystring";
import type { DeclId } from "../../graph/type.js";
import { survey } from "../../reading/references.js";
import { groupBy, sortBy } from "../../support/collections.js";
import type { Report } from "../../support/diagnostics.js";
import { Cursor } from "../json-schema/cursor.js";
import type { Schema } from "../json-schema/dialect.js";
import { assertionsOf, BOOLEAN_SCHEMAS } from "../json-schema/plain/keywords.js";
import { NAMED_REF, versionOf, type SchemaDocument } from "./documents.js";
import { subtypesBeside, schemasElsewhere, type Use } from "./elsewhere.js";
import { placeKey, unescapeKey, type Files } from "./files.js";
import { nameTargets, warnIfRenamed } from "./target-names.js";

/** A schema that becomes a declaration. */
export interface Entry {
  readonly id: DeclId;
  readonly schema: Schema;
  /** The input that it is in, or that refers to it. It has that one's dialect. */
  readonly document: SchemaDocument;
  /** Set where no OpenAPI document names it. */
  readonly givenName?: string;
}

/** What OpenAPI shares by reference besides schemas. */
const NOT_A_SCHEMA = /^(\/components\/(?!schemas\/)[^/]+|\/parameters|\/responses|\/paths)\/[^/]+$/;

export function nameIn(ref: string): string | undefined {
  const pointer = NAMED_REF.exec(ref)?.[1];
  return pointer && unescapeKey(unescape(pointer));
}

/** Every schema that has a name, or that needs one because a reference points at it. */
export class Catalogue {
  /** What is still to be read. It grows as references are followed. */
  readonly entries: Entry[] = [];
  /** The references by which paths use schemas in other files. */
  readonly usesElsewhere: Use[] = [];
  readonly #named: ReadonlyMap<DeclId, readonly Entry[]>;
  readonly #byPlace = new Map<string, Entry>();
  readonly #targets = new Set<object>();
  readonly #names: ReadonlyMap<string, string>;
  readonly #files: Files;

  constructor(documents: readonly SchemaDocument[], files: Files, report: Report) {
    this.#files = files;
    const roots = documents.map((document) => ({
      document,
      root: new Cursor(document.value, document.origin, report),
    }));
    for (const { document, root } of roots.filter(({ root }) => versionOf(root.value) !== undefined)) {
      for (const [id, schema] of this.#namedIn(root)) this.#add({ id, schema, document }, schema);
    }
    this.#adoptFiles();
    this.#named = groupBy(this.entries, ({ id }) => id);

    const exported = roots.flatMap(({ document, root }) =>
      this.#exportedBy(root).map((schema) => ({ document, schema })),
    );
    const referred = [...exported.map(({ schema }) => schema), ...this.#findTargets()];
    const targets = [...referred, ...referred.flatMap((parent) => subtypesBeside(parent, files))];
    const unnamed = new Map(
      targets.map((target) => [placeKey(target.origin), target] as const).filter(([key]) => !this.#byPlace.has(key)),
    );
    for (const { value } of unnamed.values()) this.#targets.add(value);
    // A name with a dot goes to the folder of its package, where it meets none of these.
    const taken = [...this.#named.keys()].filter((name) => !name.includes("."));
    this.#names = nameTargets(
      sortBy(unnamed.values(), ({ origin }) => placeKey(origin)),
      taken,
    );
    for (const { document, schema } of exported) this.entryAt(schema, document);
  }

  /** The schema of this name in any OpenAPI document. */
  named(name: string): Entry | undefined {
    return this.#named.get(name)?.[0];
  }

  /** The entry of a schema that a reference in `document` points at. */
  entryAt(schema: Cursor, document: SchemaDocument): Entry {
    const key = placeKey(schema.origin);
    const known = this.#byPlace.get(key);
    if (known) return known;
    const givenName =
      this.#names.get(key) ??
      nameTargets(
        [schema],
        this.entries.map(({ id }) => id),
      ).get(key) ??
      "";
    warnIfRenamed(schema, givenName);
    return this.#add({ id: `#${givenName}`, schema, document, givenName }, schema);
  }

  /** Enters the subtypes of a parent that stands in another file than its document. */
  addSubtypesOf({ schema, document }: Entry): void {
    if (schema.origin.file === document.origin.file) return;
    for (const subtype of subtypesBeside(schema, this.#files)) this.entryAt(subtype, document);
  }

  /** Whether an inline schema is also referred to. */
  isTarget({ value, origin }: Schema): boolean {
    return this.#targets.has(value) && this.#names.has(placeKey(origin));
  }

  #add(entry: Entry, place: Cursor): Entry {
    this.entries.push(entry);
    this.#byPlace.set(placeKey(place.origin), entry);
    return entry;
  }

  /** A whole section is often kept in a file of its own, although the specification has no word of that. */
  #namedIn(root: Cursor): [string, Schema][] {
    const inFile = (parent: Cursor | undefined, key: string): Cursor | undefined => {
      const section = parent?.object(key);
      const found = section && this.#files.resolve(section);
      if (!found || found instanceof Cursor) return found;
      found.from.fail("$ref", "dangling-ref", `${JSON.stringify(found.from.value.$ref)} ${found.why}`, found.hint);
      return undefined;
    };
    return [inFile(root, "definitions"), inFile(inFile(root, "components"), "schemas")].flatMap((section) =>
      section ? section.members(BOOLEAN_SCHEMAS) : [],
    );
  }

  /** `Pet: { $ref: pet.yaml }` gives that file's schema its name, and is no alias of it. */
  #adoptFiles(): void {
    for (const [index, entry] of this.entries.entries()) {
      const { $ref } = entry.schema.value;
      if (typeof $ref !== "string" || $ref.startsWith("#") || assertionsOf(entry.schema).length > 1) continue;
      const target = this.#files.find(entry.schema.origin, $ref);
      if (!(target instanceof Cursor) || this.#byPlace.has(placeKey(target.origin))) continue;
      const { $ref: _followed, ...notes } = entry.schema.value;
      const adopted = { ...entry, schema: target.with({ ...target.value, ...notes }) };
      this.entries[index] = adopted;
      for (const { origin } of [entry.schema, target]) this.#byPlace.set(placeKey(origin), adopted);
    }
  }

  /** A JSON Schema and its definitions, or the schemas in other files that an OpenAPI document's paths use. */
  #exportedBy(root: Cursor): Cursor[] {
    if (versionOf(root.value) === undefined) {
      const definitions = ["$defs", "definitions"]
        .flatMap((key) => root.entries(key, BOOLEAN_SCHEMAS))
        .map(([, schema]) => schema);
      return definitions.length > 0 && assertionsOf(root).length === 0 ? definitions : [root, ...definitions];
    }
    const uses = schemasElsewhere(root, this.#files);
    for (const use of uses) this.usesElsewhere.push(use);
    return uses.flatMap(({ found }) => (found instanceof Cursor ? found : []));
  }

  #findTargets(): Cursor[] {
    return this.#files.all.flatMap(({ value, origin }) => {
      const isOpenApi = versionOf(value) !== undefined;
      return [...survey(value).refs]
        .filter((ref) => !isOpenApi || !this.#named.has(nameIn(ref) ?? ""))
        .map((ref) => this.#files.find(origin, ref))
        .filter((found) => found instanceof Cursor)
        .filter((found) => !NOT_A_SCHEMA.test(found.origin.pointer ?? ""));
    });
  }
}
