import type { Cause, Place } from "../error.js";
import type { Json, JsonObject, JsonType } from "../json.js";
import type { TextTest } from "../text.js";
import type { Range } from "./range.js";
import type { Warning } from "./warning.js";

/** A named schema. As a function it costs nothing until it is used, and may refer to itself or to any other. */
export type Schema = () => Shape;

/** A schema inside another. A bare type stands for `{ type }`. */
export type Subschema = Schema | Shape | JsonType;

/**
 * How the server reads a value.
 * - `custom`: by a CRD's schema, which prunes, drops nulls and fills in defaults.
 * - `unpruned`: by a `v1beta1` CRD that keeps unknown fields and nulls, on the last release to serve those.
 * - `built-in`: into a Go struct, where a null is no value.
 */
export type Dialect = "built-in" | "custom" | "unpruned";

/** What a value must satisfy. Most members mean what they do in OpenAPI. */
export interface Shape {
  /** A schema whose members this one adds to. */
  readonly extends?: Schema;
  /** In a named schema the default is `custom`, and in any other that of its parent. */
  readonly dialect?: Dialect;
  readonly type?: JsonType | readonly JsonType[];
  /** Alternatives of different JSON types, of which the value's own type picks one. */
  readonly variants?: readonly Subschema[];
  readonly nullable?: boolean;
  readonly default?: Json;
  readonly enum?: readonly Json[];

  readonly format?: TextTest;
  readonly pattern?: TextTest;
  readonly minLength?: number;
  readonly maxLength?: number;

  readonly range?: Range;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: boolean;
  readonly exclusiveMaximum?: boolean;
  readonly multipleOf?: number;

  readonly items?: Subschema;
  readonly minItems?: number;
  readonly maxItems?: number;
  /** `true` for a set. For a map list, the fields that tell its items apart. */
  readonly unique?: true | readonly string[];
  /** In a built-in kind, the field by which an apply pairs the items. Without one it replaces the list. */
  readonly mergeKey?: string;

  readonly properties?: Readonly<Record<string, Subschema>>;
  readonly additionalProperties?: Subschema | false;
  readonly required?: readonly string[];
  readonly minProperties?: number;
  readonly maxProperties?: number;
  readonly preservesUnknown?: boolean;
  readonly embeddedResource?: boolean;
  /** In a built-in kind, an apply replaces the object whole. */
  readonly isAtomic?: boolean;

  readonly allOf?: readonly Subschema[];
  readonly anyOf?: readonly Subschema[];
  readonly oneOf?: readonly Subschema[];
  readonly not?: Subschema;

  readonly rules?: Rules;
  /** Set on a kind. It counts only where the kind is the value under validation, and not a part of it. */
  readonly resource?: Resource;
}

/** A shape with every member, so that all have one layout. */
export type FullShape = { readonly [Key in keyof Required<Shape>]: Shape[Key] | undefined };

/** Evaluates the CEL rules of one schema. They arrive with it, so a bundle without rules holds no CEL. */
export type Rules = (target: RuleTarget, budget: RuleBudget) => Cause[];

export interface RuleTarget {
  readonly value: Json;
  /** The value that it replaces, where an update has one that is not null. */
  readonly old: Json | undefined;
  readonly node: Typing;
  /** The value's place, or that of the field which these keys lead to from it. */
  readonly place: (keys?: readonly string[]) => Place;
  /** Whether an update leaves the value as it was, so that ratcheting excuses its errors. */
  readonly isSpared: () => boolean;
}

/** A prepared schema, as far as it tells a rule the fields and types of values. */
export interface Typing {
  readonly shape: FullShape;
  readonly types: readonly JsonType[];
  readonly children: {
    /** Whether no member has a format, which could make a time, say, of a string. */
    readonly hasOnlyText: boolean;
    readonly hasFields: boolean;
    readonly values: Typing | undefined;
    readonly items: Typing | undefined;
  };
  child(key: string): Typing | undefined;
  variantFor(value: Json): Typing;
}

/** What the rules of one object have cost so far. */
export interface RuleBudget {
  spent: number;
  exhausted: boolean;
}

export interface Resource {
  readonly apiVersion: string;
  readonly kind: string;
  /** The `34` of Kubernetes 1.34. */
  readonly release: number;
  /** The version is declared with `served: false`. */
  readonly unserved?: boolean;
  /** The warning that every request for this version gets. */
  readonly deprecation?: string;
  readonly clusterScoped?: boolean;
  /** The server does not look at the metadata, as for a list or a review. */
  readonly ignoresMetadata?: boolean;
  /** The kind has the status subresource, so a create drops `status`. */
  readonly dropsStatus?: boolean;
  /** The scale subresource's paths, such as `.spec.replicas`. */
  readonly scale?: { readonly replicas: readonly string[]; readonly selector?: string };
  readonly check?: KindCheck;
  /** Whether `check` also stands in for the schema's required fields and enums. */
  readonly isComplete?: boolean;
}

/** What the server's own code asks of a built-in kind. Every value in the object fits its Go type. */
export type KindCheck = (request: {
  readonly object: JsonObject;
  readonly old: JsonObject | undefined;
  readonly release: number;
  readonly node: Typing;
  /** Where to add warnings, if the caller wants them. */
  readonly warnings?: Warning[] | undefined;
}) => readonly Cause[];
