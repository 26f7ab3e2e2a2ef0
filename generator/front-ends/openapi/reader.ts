import type { Decl, Dialect } from "../../graph/decl.js";
import type { Type } from "../../graph/type.js";
import type { Schema } from "../json-schema/dialect.js";
import type { Catalogue, Entry } from "./catalogue.js";
import type { SchemaDocument } from "./documents.js";
import type { Files } from "./files.js";
import type { References } from "./references.js";

/** What a schema says of its declaration. The rest follows from its name. */
export type Body = Pick<Decl, "type" | "docs" | "origin" | "dialect" | "resource" | "orNull">;

/** One document, and the way to the schemas that it refers to. */
export interface Scope {
  readonly document: SchemaDocument;
  readonly files: Files;
  readonly catalogue: Catalogue;
  readonly references: References;
}

/** Reads one document's schemas as its server does. */
export interface Reader {
  readonly dialect: Dialect;
  /** The `$ref` that a schema is no more than. */
  readonly aliasRef: (schema: Schema) => string | undefined;
  /** The type of a schema that has no name. */
  readonly typeOf: (schema: Schema) => Type;
  /** `aliased` is what an alias comes to. There is no body where the entry only adds a name to that. */
  readonly bodyOf: (entry: Entry, aliased: Type | undefined) => Body | undefined;
}
