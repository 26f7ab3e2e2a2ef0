import type { Origin } from "../support/diagnostics.js";
import type { Json } from "../support/json.js";

/** What a value must satisfy beyond its type. Of these, only `enum` shows in TypeScript. */
export interface ConstraintsOver<Type> {
  readonly enum?: readonly Json[];
  /** A name for each value of `enum`, in its order. They are as written, so they need not be identifiers or distinct. */
  readonly enumNames?: readonly string[];
  /** As written, known to the server or not. `quantity` is set on Kubernetes' own Quantity. */
  readonly format?: string;
  readonly pattern?: string;
  readonly minLength?: number;
  readonly maxLength?: number;

  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: boolean;
  readonly exclusiveMaximum?: boolean;
  readonly multipleOf?: number;

  readonly minItems?: number;
  readonly maxItems?: number;
  readonly uniqueItems?: boolean;
  readonly listType?: "set" | "map";
  readonly listMapKeys?: readonly string[];

  readonly contains?: Type;
  readonly minContains?: number;
  readonly maxContains?: number;
  /** The schema has `items`, even if that admits anything, so no item is left to `unevaluatedItems`. */
  readonly anyOtherItems?: boolean;
  readonly unevaluatedItems?: Type;

  readonly propertyNames?: Type;
  /** From a key to the keys that it needs beside it. */
  readonly dependentRequired?: Readonly<Record<string, readonly string[]>>;
  /** What an object that has a key must also satisfy. */
  readonly dependentSchemas?: readonly { readonly key: string; readonly type: Type }[];
  readonly unevaluatedProperties?: Type;
  readonly minProperties?: number;
  readonly maxProperties?: number;
  /** `x-kubernetes-map-type: atomic` in a built-in kind: an apply replaces the object whole. */
  readonly isAtomic?: boolean;
  /** Required keys that are not fields, as in a `oneOf` branch. */
  readonly requiredKeys?: readonly string[];
  /** `additionalProperties: false`. */
  readonly noOtherKeys?: boolean;
  /** `additionalProperties: true`, which unlike a schema that preserves unknown fields leaves the values to be pruned. */
  readonly anyOtherKeys?: boolean;
  /** A list or a scalar that preserves unknown fields. An object in its place is of a wrong type, and is not pruned. */
  readonly preservesUnknown?: boolean;
  /** The object is a resource in its own right, with `apiVersion`, `kind` and `metadata`. */
  readonly embeddedResource?: boolean;
  /** On a reference to ObjectMeta: the schema that the CRD itself gives for `metadata`. */
  readonly declaredMetadata?: Type;

  /** Kubernetes' combinators, which only constrain. In the plain dialect they are unions and intersections. */
  readonly allOf?: readonly Type[];
  readonly anyOf?: readonly Type[];
  readonly oneOf?: readonly Type[];
  readonly not?: Type;
  readonly condition?: {
    readonly if: Type;
    readonly whenTrue?: Type | undefined;
    readonly whenFalse?: Type | undefined;
  };

  /** Only while a document is being read. Its front-end turns it into a union whose members have their tags. */
  readonly discriminator?: {
    readonly property: string;
    readonly mapping: readonly { readonly tag: string; readonly type: Type }[];
    /** For a value with no tag, or another. */
    readonly fallback?: Type | undefined;
    readonly origin: Origin;
  };

  readonly rules?: readonly Rule[];
}

/** One entry of `x-kubernetes-validations`. */
export interface Rule {
  /** CEL source. */
  readonly rule: string;
  readonly message?: string | undefined;
  readonly messageExpression?: string | undefined;
  readonly reason?: string | undefined;
  readonly fieldPath?: string | undefined;
  readonly optionalOldSelf?: boolean | undefined;
  readonly origin: Origin;
}
