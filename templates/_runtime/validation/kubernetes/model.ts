import { Model as ValidatingModel } from "../../validating-model.js";
import type { Schema } from "./schema.js";
import { validate, type UpdateOptions } from "./validate.js";

// Not a #private field, which the proxies of Vue, MobX and the like cannot reach.
const SCHEMA = Symbol("schema");

function schemaOf(model: object): Schema {
  return Reflect.get(model, SCHEMA);
}

const schemasOfClasses = new WeakMap<object, Schema>();

/** The base of the classes of Kubernetes' documents and of CRDs. `T` is the class's interface. */
export abstract class Model<T> extends ValidatingModel<T> {
  protected constructor(schema: Schema, ...layers: (object | undefined)[]) {
    super(layers);
    Object.defineProperty(this, SCHEMA, { value: schema });
  }

  /** Throws a `ValidationError` unless the API server would take `value` as this type: as an update, given `old`. */
  static validate<Shape>(
    this: new () => { toJSON(): Shape },
    value: unknown,
    options?: UpdateOptions,
  ): asserts value is Shape;
  /** The same for one of several classes, which gives no one type to narrow to. */
  static validate(this: new () => object, value: unknown, options?: UpdateOptions): void;
  static validate(this: new () => object, value: unknown, options?: UpdateOptions): void {
    let schema = schemasOfClasses.get(this);
    if (!schema) schemasOfClasses.set(this, (schema = schemaOf(new this())));
    validate(schema, value, { ...options, isModel: false, everything: false });
  }

  /** Throws a `ValidationError` unless the API server would take this object: as an update, given `old`. */
  validate(options?: UpdateOptions): void {
    validate(schemaOf(this), this, { ...options, isModel: true, everything: false });
  }
}
