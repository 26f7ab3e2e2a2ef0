import type { Json, JsonType } from "../json.js";

/** A named schema. As a function it costs nothing until it is used, and may refer to itself or to any other. */
export type Schema = () => Shape;

/** A schema inside another. A bare type stands for `{ type }`, `true` takes every value and `false` none. */
export type Subschema = Schema | Shape | TypeName | boolean;

export type TypeName = JsonType | "bigint" | "Blob";

export type IntegerFormat = `${"" | "u"}int${8 | 16 | 32 | 64}`;

/** What a value must satisfy. A member without a comment means what it does in JSON Schema 2020-12. */
export interface Shape {
  readonly type?: TypeName | readonly TypeName[];
  /** Null passes, whatever the other members say. */
  readonly nullable?: boolean;
  /** No message may repeat the value, or any value inside it. */
  readonly secret?: boolean;
  readonly enum?: readonly Json[];

  readonly format?: readonly [name: string, test: (text: string) => boolean];
  /** With the flag `u`, unless flags are given. */
  readonly pattern?: Pattern;
  readonly minLength?: number;
  readonly maxLength?: number;

  /** A number must be whole, and fit this. */
  readonly range?: IntegerFormat;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
  readonly multipleOf?: number;

  readonly prefixItems?: readonly Subschema[];
  readonly items?: Subschema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly uniqueItems?: boolean;
  readonly contains?: Subschema;
  readonly minContains?: number;
  readonly maxContains?: number;
  readonly unevaluatedItems?: Subschema;

  readonly properties?: Readonly<Record<string, Subschema>>;
  readonly patternProperties?: readonly (readonly [Pattern, Subschema])[];
  readonly additionalProperties?: Subschema;
  readonly required?: readonly string[];
  readonly minProperties?: number;
  readonly maxProperties?: number;
  readonly propertyNames?: Subschema;
  /** What else an object with this key must satisfy. It stands for `dependentRequired` too. */
  readonly dependentSchemas?: readonly (readonly [key: string, Subschema])[];
  readonly unevaluatedProperties?: Subschema;

  readonly allOf?: readonly Subschema[];
  readonly anyOf?: readonly Subschema[];
  readonly oneOf?: readonly Subschema[];
  readonly not?: Subschema;
  readonly condition?: readonly [test: Subschema, ifPassed: Subschema, ifFailed: Subschema];
}

export type Pattern = string | readonly [source: string, flags: string];
