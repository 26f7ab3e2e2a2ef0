import { NO_FIELD } from "./path.js";

/** Why a field was refused, spelled as the API server spells it. */
export type Reason =
  | "BadRequest"
  | "FieldValueDuplicate"
  | "FieldValueForbidden"
  | "FieldValueInvalid"
  | "FieldValueNotSupported"
  | "FieldValueRequired"
  | "FieldValueTooLong"
  | "FieldValueTooMany"
  | "FieldValueTypeInvalid"
  | "UnknownField";

/** One cause of a refusal. */
export interface Cause {
  /** A path such as `spec.ports[0].name`. Where the server names no field it is `<nil>`, or empty for a `BadRequest`. */
  readonly field: string;
  readonly reason: Reason;
  readonly message: string;
}

const BRAND = Symbol.for("jukegen.ValidationError");

/** What `validate()` throws. Its message reads like kubectl's: the object, then one line for each cause. */
export class ValidationError extends Error {
  override readonly name = "ValidationError";
  readonly errors: readonly Cause[];

  /** `subject` names what was refused, as in `Deployment "web"`. */
  constructor(subject: string, errors: readonly Cause[]) {
    const lines = errors.map(({ field, message }) => (field && field !== NO_FIELD ? `${field}: ${message}` : message));
    super([`The ${subject} is invalid:`, ...lines.map((line) => `* ${line.replace(/\n\s*/g, " ")}`)].join("\n"));
    this.errors = errors;
  }

  get [BRAND](): true {
    return true;
  }

  /** Each output folder has its own copy of this class, and a program may catch the errors of several. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && BRAND in value;
  }
}
