import type { Json } from "../json.js";
import { ARRAY, EVERY_KIND, FRACTION, KINDS_OF_TYPE, kindOf, NULL, NUMERIC, OBJECT, STRING } from "./kinds.js";
import type { Kinds } from "./kinds.js";
import type { Pattern, Schema, Shape, Subschema } from "./schema.js";

/** A key that an object's schema declares or requires. */
export interface Property {
  readonly key: string;
  /** Absent for a key that is only required. */
  readonly node: Node | undefined;
  readonly isRequired: boolean;
  /** The property that followed this one in the last object. Objects of one type mostly have one order. */
  next: Property | undefined;
}

/** What a schema asks of the members of an object. */
export interface Members {
  readonly properties: ReadonlyMap<string, Property>;
  /** Stands before an object's first key. */
  readonly start: Property;
  readonly patterns: readonly (readonly [RegExp, Node])[] | undefined;
  readonly others: Node | undefined;
  readonly names: Node | undefined;
}

export interface Items {
  readonly prefix: readonly Node[];
  readonly others: Node | undefined;
  readonly contains: Node | undefined;
}

/** The kinds of value that a keyword asks something of, and the flag of `Node` that it sets. */
type Use = readonly [kinds: Kinds, how?: "unusual" | "conditional"];

const USES: { readonly [Key in keyof Shape]-?: Use } = {
  type: [0],
  nullable: [0],
  allOf: [0],
  anyOf: [0],
  oneOf: [0],
  secret: [EVERY_KIND],
  enum: [EVERY_KIND],
  not: [EVERY_KIND, "conditional"],
  condition: [EVERY_KIND, "conditional"],
  format: [STRING],
  pattern: [STRING],
  minLength: [STRING],
  maxLength: [STRING],
  range: [NUMERIC],
  minimum: [NUMERIC],
  maximum: [NUMERIC],
  exclusiveMinimum: [NUMERIC, "unusual"],
  exclusiveMaximum: [NUMERIC, "unusual"],
  multipleOf: [NUMERIC, "unusual"],
  prefixItems: [ARRAY],
  items: [ARRAY],
  minItems: [ARRAY, "unusual"],
  maxItems: [ARRAY, "unusual"],
  uniqueItems: [ARRAY, "unusual"],
  contains: [ARRAY],
  minContains: [ARRAY],
  maxContains: [ARRAY],
  unevaluatedItems: [ARRAY, "conditional"],
  properties: [OBJECT],
  patternProperties: [OBJECT],
  additionalProperties: [OBJECT],
  required: [OBJECT],
  propertyNames: [OBJECT],
  minProperties: [OBJECT, "unusual"],
  maxProperties: [OBJECT, "unusual"],
  dependentSchemas: [OBJECT, "conditional"],
  unevaluatedProperties: [OBJECT, "conditional"],
};

const prepared = new WeakMap<Schema | Shape, Node>();
const bare = new Map<string | boolean, Node>();

/**
 * A schema that is ready for use. Shapes come in hundreds of layouts, which makes reading them slow, so a node has one.
 * The schemas of members and items are prepared when the first value needs them.
 */
export class Node {
  readonly shape: Shape;
  /** A value of another kind has the wrong type, and no more is said of it. */
  readonly typed: Kinds;
  /** No value of another kind can pass. */
  readonly kinds: Kinds;
  /** Every value of these kinds passes. */
  readonly outright: Kinds;
  /** The kinds that its own keywords ask more of. */
  readonly constrained: Kinds;

  readonly enum: ReadonlySet<Json> | undefined;
  readonly format: Shape["format"];
  readonly pattern: RegExp | undefined;
  /** Of a string. */
  readonly minLength: number;
  readonly maxLength: number;
  readonly minimum: number;
  readonly maximum: number;
  readonly required: readonly string[];
  readonly allOf: readonly Node[] | undefined;
  readonly anyOf: readonly Node[] | undefined;
  readonly oneOf: readonly Node[] | undefined;
  /** Whether it has a keyword that few schemas have, which is then read from `shape`. */
  readonly isUnusual: boolean;
  /** Whether other schemas apply to the same value. */
  readonly isComposed: boolean;
  /** Whether some of them do so by other keywords than `allOf`, `anyOf` and `oneOf`. */
  readonly isConditional: boolean;
  readonly isSecret: boolean;
  /** Whether a walk has ever kept a verdict of this node. For most nodes none has, which saves looking for one. */
  isRemembered = false;
  #members: Members | undefined;
  #items: Items | undefined;

  static of(schema: Subschema): Node {
    const isBare = typeof schema === "string" || typeof schema === "boolean";
    let node = isBare ? bare.get(schema) : prepared.get(schema);
    if (node) return node;
    if (isBare) bare.set(schema, (node = new Node(schema === true ? {} : { type: schema || [] })));
    else prepared.set(schema, (node = new Node(typeof schema === "function" ? schema() : schema)));
    return node;
  }

  private constructor(shape: Shape) {
    const uses = Object.keys(shape).map((keyword): Use => Reflect.get(USES, keyword));
    const [lowest, highest] = rangeOf(shape);
    this.shape = shape;
    this.enum = shape.enum && new Set(shape.enum);
    this.format = shape.format;
    this.pattern = shape.pattern === undefined ? undefined : compile(shape.pattern);
    this.minLength = shape.minLength ?? 0;
    this.maxLength = shape.maxLength ?? Infinity;
    this.minimum = Math.max(shape.minimum ?? -Infinity, lowest);
    this.maximum = Math.min(shape.maximum ?? Infinity, highest);
    this.required = shape.required ?? [];
    this.allOf = shape.allOf?.map(Node.of);
    this.anyOf = shape.anyOf?.map(Node.of);
    this.oneOf = shape.oneOf?.map(Node.of);
    this.isUnusual = uses.some(([, how]) => how === "unusual");
    this.isConditional = uses.some(([, how]) => how === "conditional");
    this.isComposed = this.isConditional || (this.allOf ?? this.anyOf ?? this.oneOf) !== undefined;
    this.constrained = union(uses, ([kinds]) => kinds);
    this.isSecret =
      shape.secret ?? [this.allOf, this.anyOf, this.oneOf].some((parts) => parts?.some((part) => part.isSecret));

    const listed = shape.type === undefined ? EVERY_KIND : union([shape.type].flat(), (type) => KINDS_OF_TYPE[type]);
    const nullable = shape.nullable ? NULL : 0;
    const [kinds, outright] = composedKinds(this);
    this.typed = (listed & kinds & ~(shape.range ? FRACTION : 0)) | nullable;
    this.kinds = (this.typed & (shape.enum ? union(shape.enum, kindOf) : EVERY_KIND)) | nullable;
    const passing = (this.typed & outright & ~this.constrained) | nullable;
    // An object may stand for a value of another kind, as a Date does.
    this.outright = passing === EVERY_KIND ? passing : passing & ~OBJECT;
  }

  get members(): Members {
    return (this.#members ??= prepareMembers(this.shape));
  }

  get items(): Items {
    return (this.#items ??= prepareItems(this.shape));
  }
}

function union<T>(items: readonly T[], kindsOf: (item: T) => Kinds): Kinds {
  return items.reduce((all, item) => all | kindsOf(item), 0);
}

function composedKinds({ allOf = [], anyOf, oneOf }: Node): [kinds: Kinds, outright: Kinds] {
  let kinds = allOf.reduce((all, part) => all & part.kinds, EVERY_KIND);
  let outright = allOf.reduce((all, part) => all & part.outright, EVERY_KIND);
  for (const alternatives of [anyOf, oneOf]) {
    if (!alternatives) continue;
    let [once, twice] = [0, 0];
    for (const alternative of alternatives)
      [once, twice] = [once | alternative.kinds, twice | (once & alternative.kinds)];
    kinds &= once;
    outright &= union(alternatives, (alternative) => alternative.outright) & ~(alternatives === oneOf ? twice : 0);
  }
  return [kinds, outright];
}

function rangeOf({ range }: Shape): [lowest: number, highest: number] {
  if (!range) return [-Infinity, Infinity];
  const count = 2 ** Number(range.replace(/\D+/, ""));
  return range.startsWith("u") ? [0, count - 1] : [-count / 2, count / 2 - 1];
}

function compile(pattern: Pattern): RegExp {
  return typeof pattern === "string" ? new RegExp(pattern, "u") : new RegExp(...pattern);
}

function optional(schema: Subschema | undefined): Node | undefined {
  return schema === undefined ? undefined : Node.of(schema);
}

function prepareMembers(shape: Shape): Members {
  const required = new Set(shape.required);
  const declared = new Map(Object.entries(shape.properties ?? {}));
  const property = (key: string): Property => ({
    key,
    node: optional(declared.get(key)),
    isRequired: required.has(key),
    next: undefined,
  });
  return {
    properties: new Map([...declared.keys(), ...required].map((key) => [key, property(key)])),
    start: property(""),
    patterns: shape.patternProperties?.map(([pattern, schema]) => [compile(pattern), Node.of(schema)]),
    others: optional(shape.additionalProperties),
    names: optional(shape.propertyNames),
  };
}

function prepareItems({ prefixItems = [], items, contains }: Shape): Items {
  return { prefix: prefixItems.map(Node.of), others: optional(items), contains: optional(contains) };
}
