import { ModelBase } from "./model-base.js";
import { fill, plainCopy } from "./model-data.js";
import { standardOf, type Standard } from "./standard-schema.js";

/** The base of every generated class, whichever dialect it validates by. `T` is the class's interface. */
export abstract class Model<T> extends ModelBase<T> {
  protected constructor(layers: readonly (object | undefined)[]) {
    super();
    fill(this, layers);
  }

  /** Standard Schema's way to `validate`. A kind, and a plain schema's class, declares it with its own type. */
  static get "~standard"(): Standard<unknown> {
    return standardOf((value) => Reflect.get(this, "validate").call(this, value));
  }

  /** Throws a `ValidationError` unless this object is valid. */
  abstract override validate(): void;

  /** The object as it goes on the wire: a deep copy made of plain objects and arrays. */
  toJSON(): T {
    return plainCopy(this);
  }
}
