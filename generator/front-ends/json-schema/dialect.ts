import type { OpenAPIV3, OpenAPIV3_1 } from "openapi-types";
import type { Access, Docs, ScalarType, Type } from "../../graph/type.js";
import type { Cursor, Shorthand } from "./cursor.js";

type Keyword =
  | keyof OpenAPIV3.ArraySchemaObject
  | keyof OpenAPIV3.ReferenceObject
  | keyof OpenAPIV3_1.BaseSchemaObject
  | ("patternProperties" | "propertyNames" | "dependentRequired" | "dependentSchemas" | "dependencies")
  | ("prefixItems" | "additionalItems" | "contains" | "minContains" | "maxContains")
  | ("unevaluatedItems" | "unevaluatedProperties" | "if" | "then" | "else")
  | `x-${string}`;

/** A schema object of JSON Schema or OpenAPI. A CRD's `openAPIV3Schema` is one too. */
export type Schema = Cursor<Keyword>;

/** Where the readings of one schema differ, by what published it. */
export interface SchemaDialect {
  /** The type that a schema's `$ref` stands for. */
  readonly follow: (schema: Schema, ref: string) => Type;
  readonly docsOf: (schema: Schema) => Docs;
  /** Reads a whole schema, where references and combinators make up the type and do not merely constrain it. */
  readonly compose?: (schema: Schema) => Type;
  /** For a `$ref` in place of all `properties`: the object that it leads to, and the dialect to read that in. */
  readonly borrow?: (properties: Cursor) => readonly [Cursor | undefined, SchemaDialect];
  readonly accessOf?: (schema: Schema) => Access | undefined;
  /** Sees each schema before it is read, to warn of a keyword or to hide one that means nothing in this dialect. */
  readonly prepare?: (schema: Schema) => Schema;
  /** Sees each type that was read, other than a reference, to add what the server knows without being told. */
  readonly refine?: (type: Type, schema: Schema) => Type;
  /** What `true` and `false` stand for, where a schema may be one. */
  readonly shorthand?: Shorthand;
  readonly readsPatternProperties?: boolean;
  readonly int64?: ScalarType["int64"];
  /** A property that may be left out may also be null. */
  readonly optionalNulls?: boolean;
  /** The schema was derived from Go structs: a default may be a mere zero value, and `type` may be left unsaid. */
  readonly fromGo: boolean;
  /** Which objects keep undeclared keys without saying so: all, or those that declare none. */
  readonly open: "all" | "bare" | "none";
}
