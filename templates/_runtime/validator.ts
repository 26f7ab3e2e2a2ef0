import { standardOf, type Standard } from "./standard-schema.js";

/** What stands in a class's place for a type that cannot be one, such as a union, an enum or a list. */
export interface Validator<T> {
  /** Throws a `ValidationError` unless `value` is valid as this type. */
  validate(value: unknown): asserts value is T;
  readonly "~standard": Standard<T>;
}

export function validatorOf<T>(validate: (value: unknown) => void): Validator<T> {
  return { validate, "~standard": standardOf(validate) };
}
