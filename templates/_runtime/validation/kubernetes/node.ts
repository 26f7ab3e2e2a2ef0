import type { Place } from "../error.js";
import { typeOf, type Json, type JsonType } from "../json.js";
import { NO_FIELD, type Path } from "../path.js";
import type { Dialect, FullShape, Resource, Schema, Shape, Subschema } from "./schema.js";

/** A declared property. */
export interface Field {
  readonly key: string;
  readonly node: Node;
  /** Whether it is required or has a default, so that an object without it needs a second look. */
  readonly isExpected: boolean;
  readonly takesAnyString: boolean;
  /** The field that came after it last time. Keys mostly come in one order, and a guess costs less than a look-up. */
  next: Field | undefined;
}

interface Children {
  readonly properties: ReadonlyMap<string, Field>;
  readonly hasFields: boolean;
  /** The field that came first last time. */
  next: Field | undefined;
  /** The keys that are required or have a default. */
  readonly expected: readonly string[];
  readonly defaults: readonly Field[];
  readonly hasOnlyText: boolean;
  /** The schema of a map's values. */
  readonly values: Node | undefined;
  readonly items: Node | undefined;
  readonly variants: readonly Node[] | undefined;
  readonly combinators: Combinators | undefined;
}

export interface Combinators {
  readonly allOf: readonly Node[];
  readonly anyOf: readonly Node[];
  readonly oneOf: readonly Node[];
  readonly not: Node | undefined;
}

const namedNodes = new WeakMap<Schema, Node>();

/**
 * A schema that is ready for use. Shapes come in hundreds of layouts, which makes reading them slow, so a node has one
 * layout that answers what is asked of every value. Its children are prepared when the first value needs them.
 */
export class Node {
  readonly shape: FullShape;
  readonly dialect: Dialect;
  /** Empty if any type will do. */
  readonly types: readonly JsonType[];
  readonly nullable: boolean;
  readonly default: Json | undefined;
  readonly required: readonly string[];
  readonly preservesUnknown: boolean;
  /** A CRD's kind, or a resource embedded in one. */
  readonly isCustomResource: boolean;
  /** Whether the shape says more than the members above and the children do. */
  readonly isConstrained: boolean;
  /** Whether a constraint looks at the members or items of a value. */
  readonly readsParts: boolean;
  readonly takesObjects: boolean;
  readonly takesLists: boolean;
  readonly takesAnyString: boolean;
  /** As most CRDs say of `metadata`. */
  readonly takesAnyObject: boolean;
  readonly hasVariants: boolean;
  readonly resource: Resource | undefined;
  readonly #given: Shape;
  #children: Children | undefined;

  static of(schema: Subschema, dialect: Dialect = "custom"): Node {
    if (typeof schema !== "function") return new Node(typeof schema === "string" ? { type: schema } : schema, dialect);
    let node = namedNodes.get(schema);
    if (!node) namedNodes.set(schema, (node = new Node(schema(), "custom")));
    return node;
  }

  private constructor(own: Shape, dialect: Dialect) {
    const base = own.extends && Node.of(own.extends);
    this.#given = base ? { ...base.#given, ...own } : own;
    const shape = inFull(this.#given);
    this.shape = shape;
    this.dialect = shape.dialect ?? base?.dialect ?? dialect;
    this.types = typeof shape.type === "string" ? [shape.type] : (shape.type ?? []);
    this.nullable = shape.nullable ?? false;
    this.default = shape.default;
    this.required = shape.required ?? [];
    this.preservesUnknown = shape.preservesUnknown ?? this.dialect === "unpruned";
    const hasObjectMeta = shape.embeddedResource ?? (shape.resource !== undefined && !shape.resource.ignoresMetadata);
    this.isCustomResource = hasObjectMeta && this.dialect !== "built-in";
    const keys = Object.keys(this.#given);
    const constraints = keys.filter((key) => !STRUCTURE.includes(key));
    this.readsParts =
      shape.additionalProperties === false || constraints.some((key) => key !== "minItems" && key !== "maxItems");
    this.isConstrained = this.readsParts || constraints.length > 0;
    this.takesAnyObject = shape.type === "object" && keys.length === 1;
    this.takesObjects = this.admits("object");
    this.takesLists = this.admits("array");
    this.takesAnyString = shape.type === "string" && !this.isConstrained;
    this.hasVariants = shape.variants !== undefined;
    this.resource = shape.resource;
  }

  get children(): Children {
    return (this.#children ??= this.#prepareChildren());
  }

  /** The schema of an object's member. */
  child(key: string): Node | undefined {
    const { properties, hasFields, values } = this.children;
    return hasFields ? (properties.get(key)?.node ?? values) : values;
  }

  admits(type: JsonType): boolean {
    const { types } = this;
    if (types[0] === type || types.length === 0) return true;
    return types.includes(type) || (type === "integer" && types.includes("number"));
  }

  /** The variant for the value's type, where there is one. */
  variantFor(value: Json): Node {
    if (!this.hasVariants) return this;
    return this.children.variants?.find((variant) => variant.admits(typeOf(value))) ?? this;
  }

  #prepareChildren(): Children {
    const { properties = {}, additionalProperties, items, variants, allOf, anyOf, oneOf, not } = this.shape;
    const prepare = (schema: Subschema): Node => Node.of(schema, this.dialect);
    const prepareAll = (schemas: readonly Subschema[] = []): Node[] => schemas.map(prepare);
    const fields = Object.entries(properties).map(([key, schema]): Field => {
      const node = prepare(schema);
      const isExpected = node.default !== undefined || this.required.includes(key);
      return { key, node, isExpected, takesAnyString: node.takesAnyString, next: undefined };
    });
    const defaults = fields.filter(({ node }) => node.default !== undefined);
    return {
      properties: new Map(fields.map((field) => [field.key, field])),
      hasFields: fields.length > 0,
      next: undefined,
      expected: [...new Set([...this.required, ...defaults.map(({ key }) => key)])],
      defaults,
      hasOnlyText: !additionalProperties && fields.every(({ node }) => !node.shape.format && !node.hasVariants),
      values: additionalProperties ? prepare(additionalProperties) : undefined,
      items: items && prepare(items),
      variants: variants?.map(prepare),
      combinators: (allOf ?? anyOf ?? oneOf ?? not) && {
        allOf: prepareAll(allOf),
        anyOf: prepareAll(anyOf),
        oneOf: prepareAll(oneOf),
        not: not && prepare(not),
      },
    };
  }
}

function inFull(shape: Shape): FullShape {
  return {
    extends: shape.extends,
    dialect: shape.dialect,
    type: shape.type,
    variants: shape.variants,
    nullable: shape.nullable,
    default: shape.default,
    enum: shape.enum,
    format: shape.format,
    pattern: shape.pattern,
    minLength: shape.minLength,
    maxLength: shape.maxLength,
    range: shape.range,
    minimum: shape.minimum,
    maximum: shape.maximum,
    exclusiveMinimum: shape.exclusiveMinimum,
    exclusiveMaximum: shape.exclusiveMaximum,
    multipleOf: shape.multipleOf,
    items: shape.items,
    minItems: shape.minItems,
    maxItems: shape.maxItems,
    unique: shape.unique,
    mergeKey: shape.mergeKey,
    properties: shape.properties,
    additionalProperties: shape.additionalProperties,
    required: shape.required,
    minProperties: shape.minProperties,
    maxProperties: shape.maxProperties,
    preservesUnknown: shape.preservesUnknown,
    embeddedResource: shape.embeddedResource,
    isAtomic: shape.isAtomic,
    allOf: shape.allOf,
    anyOf: shape.anyOf,
    oneOf: shape.oneOf,
    not: shape.not,
    rules: shape.rules,
    resource: shape.resource,
  };
}

const STRUCTURE: readonly string[] = [
  "additionalProperties",
  "default",
  "dialect",
  "extends",
  "isAtomic",
  "items",
  "mergeKey",
  "nullable",
  "preservesUnknown",
  "properties",
  "required",
  "resource",
  "type",
  "variants",
] satisfies (keyof Shape)[];

/** `spec.labels[app]`, as list types, embedded resources and rules name a field: a map's keys are in brackets. */
export function bracketed(path: Path, root: Node): Place {
  let text = "";
  let node: Node | undefined = root;
  for (const step of path) {
    const isKey = typeof step === "number" || (node?.children.values && !node.children.properties.has(step));
    text += isKey ? `[${step}]` : text ? `.${step}` : step;
    node = typeof step === "number" ? node?.children.items : node?.child(step);
  }
  return { field: text || NO_FIELD, path };
}
