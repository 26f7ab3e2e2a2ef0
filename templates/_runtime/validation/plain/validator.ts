import { standardOf, type Standard } from "../../standard-schema.js";
import { Node } from "./node.js";
import type { Schema } from "./schema.js";
import { validate } from "./validate.js";

/** What stands in a class's place for a type that cannot be one, such as a union, an enum or a list. */
export interface Validator<T> {
  /** Throws a `ValidationError` unless `value` satisfies this type's schema. */
  validate(value: unknown): asserts value is T;
  readonly "~standard": Standard<T>;
}

export function validator<T>(schema: Schema): Validator<T> {
  let node: Node | undefined;
  const check = (value: unknown): void => validate((node ??= Node.of(schema)), value, false);
  return { validate: check, "~standard": standardOf(check) };
}
