import { ModelBase } from "./model-base.js";
import { fill, membersOf, plainCopy } from "./model-data.js";
import type { Schema } from "./validation/schema.js";
import { validate } from "./validation/validate.js";

// Not a #private field, which the proxies of Vue, MobX and the like cannot reach.
const SCHEMA = Symbol("schema");

function schemaOf(model: object): Schema {
  return Reflect.get(model, SCHEMA);
}

/** The base of every generated class. `T` is the class's interface. */
export abstract class Model<T> extends ModelBase<T> {
  protected constructor(schema: Schema, ...layers: (object | undefined)[]) {
    super();
    Object.defineProperty(this, SCHEMA, { value: schema });
    fill(this, layers);
  }

  /** Throws a `ValidationError` unless the API server would take `value` as this type. */
  static validate<Shape>(this: new () => { toJSON(): Shape }, value: unknown): asserts value is Shape {
    validate(schemaOf(new this()), value);
  }

  /** Throws a `ValidationError` unless the API server would take this object. */
  validate(): void {
    validate(schemaOf(this), membersOf(this), { iterables: true });
  }

  /** The object as it goes on the wire: a deep copy made of plain objects and arrays. */
  toJSON(): T {
    return plainCopy(this);
  }
}
