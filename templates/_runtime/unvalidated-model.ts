import { fill, plainCopy } from "./model-data.js";

/** The base of every class that is generated with --no-validate. `T` is the class's interface. */
export abstract class Model<T> {
  protected constructor(...layers: (object | null | undefined)[]) {
    fill(this, layers);
  }

  /** The object as it goes on the wire: a deep copy made of plain objects and arrays. */
  toJSON(): T {
    return plainCopy(this);
  }
}
