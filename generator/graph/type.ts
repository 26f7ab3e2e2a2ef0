import type { Origin } from "../support/diagnostics.js";
import type { Json } from "../support/json.js";
import type { ConstraintsOver } from "./constraints.js";

export type DeclId = string;

export type Constraints = ConstraintsOver<Type>;

export interface Docs {
  readonly text?: string | undefined;
  /** Set when deprecated: to the notice, or to "" where `text` already says it. */
  readonly deprecated?: string | undefined;
  /** A default that only informs: unlike a type's own, no server is known to fill it in. */
  readonly default?: Json | undefined;
  readonly examples?: readonly Json[] | undefined;
}

interface Facets {
  readonly nullable?: boolean | undefined;
  /** What the server puts in place of a missing value. */
  readonly default?: Json | undefined;
  readonly constraints?: Constraints | undefined;
  /** Only on a list's items and a map's values, which have no field to hold their description. */
  readonly docs?: Docs | undefined;
  /** Its schema is `writeOnly`, so no message may repeat its value. */
  readonly isSecret?: boolean | undefined;
}

export interface ScalarType extends Facets {
  /** `binary` is a file or bytes in an HTTP body, and never part of JSON. */
  readonly kind: "any" | "never" | "null" | "string" | "integer" | "number" | "boolean" | "intOrString" | "binary";
  /** On a plain document's number of format `int64` or `uint64`, unless it is an enum: what a program holds it as. */
  readonly int64?: "number" | "bigint" | undefined;
  /** On `any`: it stands for a reference that leads nowhere, which is an error only if it is generated. */
  readonly missing?: MissingRef | undefined;
}

export interface MissingRef {
  readonly ref: string;
  /** Ends a sentence that starts with the reference. */
  readonly why: string;
  readonly hint: string;
  readonly origin: Origin;
}

export interface LiteralType extends Facets {
  readonly kind: "literal";
  readonly value: string | number | boolean;
}

export interface RefType extends Facets {
  readonly kind: "ref";
  readonly to: DeclId;
}

export interface ArrayType extends Facets {
  readonly kind: "array";
  /** The types of the first items. The list may be shorter. */
  readonly prefix?: readonly Type[] | undefined;
  /** The type of every other item. */
  readonly of: Type;
  /** The schema has `items` but no `type`, so the server lets a value of any other JSON type through. */
  readonly untyped?: boolean | undefined;
}

export interface CompoundType extends Facets {
  readonly kind: "tuple" | "union" | "intersection";
  readonly of: readonly Type[];
  /** On a union: a value must fit no more than one member. */
  readonly exclusive?: boolean | undefined;
}

/** A struct, a map (`rest` and no fields), or both at once. */
export interface ObjectType extends Facets {
  readonly kind: "object";
  /** Ordered by name. */
  readonly fields: readonly Field[];
  /** The type of every key that is not a field. */
  readonly rest?: Type | undefined;
  /** The types of the keys that match a regular expression. Such a key is not one of the `rest`. */
  readonly patterns?: readonly { readonly pattern: string; readonly type: Type }[] | undefined;
  /** Undeclared keys are kept, whatever they hold. */
  readonly preservesUnknown?: boolean | undefined;
  /** The schema has `properties` but no `type`, so the server lets a value of any other JSON type through. */
  readonly untyped?: boolean | undefined;
}

export type Type = ScalarType | LiteralType | RefType | ArrayType | CompoundType | ObjectType;

export type Access = "readOnly" | "writeOnly";

export interface Field {
  /** The key on the wire. */
  readonly name: string;
  readonly type: Type;
  /** As the schema lists it. A required field with a default may still be left out. */
  readonly required: boolean;
  /** Its type takes null only because it is optional, under `optionalNulls`. */
  readonly hasAddedNull?: boolean | undefined;
  /** It travels only in replies, or only in requests. */
  readonly access?: Access | undefined;
  /** No message may repeat its value. Unlike `writeOnly`, which it comes from, this stays in a request's own type. */
  readonly isSecret?: boolean | undefined;
  readonly docs: Docs;
  readonly origin: Origin;
}
