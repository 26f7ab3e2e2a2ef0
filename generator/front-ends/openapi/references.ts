import type { DeclId, Type } from "../../graph/type.js";
import { inside } from "../../support/diagnostics.js";
import { isList } from "../../support/json.js";
import { Cursor } from "../json-schema/cursor.js";
import type { Schema } from "../json-schema/dialect.js";
import { hasNullFlag, listsNull } from "../json-schema/plain/keywords.js";
import { nameIn, type Catalogue, type Entry } from "./catalogue.js";
import { versionOf, type SchemaDocument } from "./documents.js";
import { NO_DEFINITION, type Files, type NotFound } from "./files.js";

/** A name that no document defines, but an npm package does. */
interface Undeclared {
  readonly id: DeclId;
}

type Target = Entry | Undeclared | NotFound;

/** Turns `$ref`s into references to declarations. */
export class References {
  /** Names that only an npm package defines, each with a schema that refers to it. */
  readonly undeclared = new Map<DeclId, Schema>();
  readonly #catalogue: Catalogue;
  readonly #files: Files;
  readonly #importedPrefixes: readonly string[];
  readonly #aliasRef: (entry: Entry) => string | undefined;
  readonly #ends = new Map<Entry, Target>();

  /** `aliasRef` gives the `$ref` that an entry is no more than. */
  constructor(
    catalogue: Catalogue,
    files: Files,
    importedPrefixes: readonly string[],
    aliasRef: (entry: Entry) => string | undefined,
  ) {
    this.#catalogue = catalogue;
    this.#files = files;
    this.#importedPrefixes = importedPrefixes;
    this.#aliasRef = aliasRef;
  }

  /** `schema` holds `ref`. With `keepsAlias` it refers to an alias by that name, and not to what the alias stands for. */
  follow(schema: Schema, ref: string, document: SchemaDocument, keepsAlias: boolean): Type {
    const first = this.locate(schema, ref, document);
    const end = this.#endOf(first);
    const target = keepsAlias && "id" in first ? first : end;
    if ("id" in target) {
      return { kind: "ref", to: target.id, nullable: ("schema" in end && lendsNull(end.schema)) || undefined };
    }
    const origin = inside(schema.origin, schema.raw("$ref") === undefined && schema.raw("allOf") ? "allOf" : "$ref");
    return { kind: "any", missing: { ref, why: target.why, hint: target.hint, origin } };
  }

  locate(schema: Schema, ref: string, document: SchemaDocument): Target {
    // OpenAPI documents share their names, so that one may use what another defines.
    const name = nameIn(ref);
    const named = name === undefined ? undefined : this.#catalogue.named(name);
    const isInOpenApi = schema.origin.file === document.origin.file && versionOf(document.value) !== undefined;
    if (named && isInOpenApi && !this.#files.hasIdAround(schema.origin)) return named;
    const found = this.#files.find(schema.origin, ref);
    if (found instanceof Cursor) return this.#catalogue.entryAt(found, document);
    if (named || name === undefined || !this.#importedPrefixes.some((prefix) => name.startsWith(prefix)))
      return named ?? found;
    this.undeclared.set(name, schema);
    return { id: name };
  }

  /** What a chain of aliases comes to. Each link is followed once, however many chains it is in. */
  #endOf(start: Target): Target {
    const passed = new Set<Entry>();
    let current = start;
    while ("schema" in current) {
      const known = this.#ends.get(current);
      const ref = known ? undefined : this.#aliasRef(current);
      if (ref === undefined) {
        current = known ?? current;
        break;
      }
      passed.add(current);
      const next = this.locate(current.schema, ref, current.document);
      current = "schema" in next && passed.has(next) ? NO_DEFINITION : next;
    }
    for (const entry of passed) this.#ends.set(entry, current);
    return current;
  }
}

/** Each reference to an object carries that one's null, so that the object can be an interface. */
export function lendsNull({ value }: Schema): boolean {
  const { type, oneOf, anyOf, allOf, enum: values, const: only } = value;
  const isObjectOrNull = listsNull(value) && isList(type) && type.length === 2 && type.includes("object");
  return (
    hasNullFlag(value) || (isObjectOrNull && [oneOf, anyOf, allOf, values, only].every((other) => other === undefined))
  );
}
