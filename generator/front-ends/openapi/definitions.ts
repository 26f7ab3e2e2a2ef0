import type { Decl } from "../../graph/decl.js";
import type { DeclId } from "../../graph/type.js";
import { groupBy, sortBy } from "../../support/collections.js";
import { soleRef } from "../json-schema/read-type.js";
import type { Catalogue, Entry } from "./catalogue.js";
import type { SchemaDocument } from "./documents.js";
import type { Files } from "./files.js";
import { importedBody, placerOf } from "./kubernetes/index.js";
import type { Body, Reader, Scope } from "./reader.js";
import { References } from "./references.js";

/** Reads the schemas of all OpenAPI documents and JSON Schemas, each with its document's reader. */
export class Definitions {
  readonly #catalogue: Catalogue;
  readonly #references: References;
  /** Passes over every schema that wraps one reference. */
  readonly #targets: References;
  readonly readerOf: (document: SchemaDocument) => Reader;
  readonly #bodies = new Map<Entry, Body>();
  readonly #aliases: { alias: string; to: DeclId }[] = [];
  #readUpTo = 0;

  constructor(
    catalogue: Catalogue,
    files: Files,
    importedPrefixes: readonly string[],
    readerFor: (scope: Scope) => Reader,
  ) {
    this.#catalogue = catalogue;
    this.readerOf = (document) => readerFor({ document, files, catalogue, references: this.#references });
    this.#references = new References(catalogue, files, importedPrefixes, ({ schema, document }) =>
      this.readerOf(document).aliasRef(schema),
    );
    this.#targets = new References(catalogue, files, importedPrefixes, ({ schema }) => soleRef(schema));
  }

  /** The schema that each declaration was read from. */
  get entries(): readonly Entry[] {
    return this.#catalogue.entries;
  }

  /** All that is named or has been referred to so far, repeats included. */
  read(): Decl[] {
    for (let entry; (entry = this.entries[this.#readUpTo]); this.#readUpTo++) this.#readEntry(entry);
    const aliasesOf = groupBy(
      sortBy(this.#aliases, ({ alias }) => alias),
      ({ to }) => to,
    );
    const placeOf = placerOf(this.#bodies);
    const declare = (id: DeclId, body: Body, givenName?: string): Decl => {
      const names = new Set([id, ...(aliasesOf.get(id)?.map(({ alias }) => alias) ?? [])]);
      return {
        id,
        ...placeOf(givenName ?? id, body),
        qualifiedNames: givenName === undefined ? [...names] : [],
        ...body,
      };
    };
    return [
      ...[...this.#bodies].map(([{ id, givenName }, body]) => declare(id, body, givenName)),
      ...[...this.#references.undeclared].map(([id, { origin }]) => declare(id, importedBody(id, origin))),
    ];
  }

  #readEntry(entry: Entry): void {
    const { id, schema, document, givenName } = entry;
    const reader = this.readerOf(document);
    this.#catalogue.addSubtypesOf(entry);
    const ref = reader.aliasRef(schema);
    const aliased = ref === undefined ? undefined : this.#references.follow(schema, ref, document, false);
    const body = reader.bodyOf(entry, aliased);
    if (body) this.#bodies.set(entry, body);
    // Whatever else its schema says, the name of an alias is also exported beside its target.
    const sole = givenName === undefined ? soleRef(schema) : undefined;
    const target = sole === undefined ? undefined : this.#targets.follow(schema, sole, document, false);
    if (target?.kind === "ref") this.#aliases.push({ alias: id, to: target.to });
  }
}
