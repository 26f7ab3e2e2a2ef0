import { plainMessage } from "./validation/demands.js";
import { ValidationError, type Cause } from "./validation/error.js";

/** The member `~standard` of Standard Schema, through which form and server libraries take a validator. */
export interface Standard<T> {
  readonly version: 1;
  readonly vendor: "jukegen";
  /** Gives the value itself, or what is wrong with it, in messages that a form can show. */
  readonly validate: (
    value: unknown,
  ) => { readonly value: T; readonly issues?: undefined } | { readonly issues: readonly Cause[] };
  /** Only for the compiler. */
  readonly types?: { readonly input: T; readonly output: T } | undefined;
}

export function standardOf<T>(validate: (value: unknown) => void): Standard<T> {
  return {
    version: 1,
    vendor: "jukegen",
    validate(value) {
      try {
        validate(value);
        return { value: value as T };
      } catch (error) {
        if (!(error instanceof ValidationError)) throw error;
        return { issues: error.errors.map((cause) => ({ ...cause, message: plainMessage(cause) })) };
      }
    },
  };
}
