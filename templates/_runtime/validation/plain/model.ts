import { Model as ValidatingModel } from "../../validating-model.js";
import { membersOf } from "../../model-data.js";
import { Node } from "./node.js";
import type { Schema } from "./schema.js";
import { validate } from "./validate.js";

// Not a #private field, which the proxies of Vue, MobX and the like cannot reach.
const SCHEMA = Symbol("schema");

const nodesOfClasses = new WeakMap<object, Node>();

function nodeOf(model: object): Node {
  return Node.of(Reflect.get(model, SCHEMA));
}

/** The base of the classes of a plain document. `T` is the class's interface. */
export abstract class Model<T> extends ValidatingModel<T> {
  protected constructor(schema: Schema, data: object | null | undefined) {
    super([data ?? undefined]);
    Object.defineProperty(this, SCHEMA, { value: schema });
  }

  /** Throws a `ValidationError` unless `value` satisfies this type's schema. A class whose schema takes null has `orNull`. */
  static validate<Shape, Null = never>(
    this: (new () => { toJSON(): Shape }) & { readonly orNull?: Null },
    value: unknown,
  ): asserts value is Shape | Null {
    if (value === null && this.orNull === null) return;
    let node = nodesOfClasses.get(this);
    if (!node) nodesOfClasses.set(this, (node = nodeOf(new this())));
    validate(node, value, false);
  }

  /** Throws a `ValidationError` unless this object satisfies its schema. */
  validate(): void {
    validate(nodeOf(this), membersOf(this), true);
  }
}
