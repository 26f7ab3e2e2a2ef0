import type { Origin } from "../support/diagnostics.js";
import type { Json } from "../support/json.js";

/** What a value must satisfy beyond its type. Of these, only `enum` shows in TypeScript. */
export interface ConstraintsOver<Type> {
  readonly enum?: readonly Json[];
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

  readonly minProperties?: number;
  readonly maxProperties?: number;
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

  readonly allOf?: readonly Type[];
  readonly anyOf?: readonly Type[];
  readonly oneOf?: readonly Type[];
  readonly not?: Type;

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
