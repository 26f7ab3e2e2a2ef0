import type { Json } from "./json.js";
import { NO_FIELD, type Path } from "./path.js";

/** Why a field was refused, spelled as the API server spells it. `TooManyErrors` ends a list that was cut short. */
export type Reason =
  | "BadRequest"
  | "FieldValueDuplicate"
  | "FieldValueForbidden"
  | "FieldValueInvalid"
  | "FieldValueNotFound"
  | "FieldValueNotSupported"
  | "FieldValueRequired"
  | "FieldValueTooLong"
  | "FieldValueTooMany"
  | "FieldValueTypeInvalid"
  | "TooManyErrors"
  | "UnknownField";

/** A keyword of JSON Schema. `anyOf` means that no alternative fits, `oneOf` that several do, and `false` that nothing can. */
export type Keyword =
  | `${"max" | "min"}${"Contains" | "Items" | "Length" | "Properties" | "imum"}`
  | `exclusive${"Max" | "Min"}imum`
  | "additionalProperties"
  | "anyOf"
  | "enum"
  | "false"
  | "format"
  | "multipleOf"
  | "not"
  | "oneOf"
  | "pattern"
  | "propertyNames"
  | "required"
  | "type"
  | "uniqueItems";

/** What a schema asked of a value, for a program that words its own messages. */
export interface Demand {
  /** Absent where no keyword is to blame, as for a rule of Kubernetes. */
  readonly keyword?: Keyword;
  /** The keyword's value, such as the bound, the pattern or the list of allowed values. */
  readonly limit?: Json;
}

export interface Place {
  /** A path such as `spec.ports[0].name`. Where the server names no field it is `<nil>`, or empty for a `BadRequest`. */
  readonly field: string;
  /** The keys and indexes that lead to the wrong value, or to where a missing one belongs. */
  readonly path: Path;
}

/** One cause of a refusal. */
export interface Cause extends Place, Demand {
  readonly reason: Reason;
  readonly message: string;
}

/** A check stops when it has found more causes than this. */
export const MAX_CAUSES = 1000;

/** Each cause once, up to the limit, and then a remark if the check had found more. */
export function capped(causes: readonly Cause[]): Cause[] {
  const distinct = new Map<string, Cause>();
  for (const cause of causes.slice(0, MAX_CAUSES)) {
    const key = `${cause.field}\n${cause.message}`;
    if (!distinct.has(key)) distinct.set(key, cause);
  }
  if (causes.length <= MAX_CAUSES) return [...distinct.values()];
  const message = `too many errors: the check stopped after ${MAX_CAUSES}`;
  return [...distinct.values(), { field: "", path: [], reason: "TooManyErrors", message }];
}

const BRAND = /* @__PURE__ */ Symbol.for("jukegen.ValidationError");

/** What `validate()` throws. Its message reads like kubectl's: the object, then one line for each cause. */
export class ValidationError extends Error {
  override readonly name = "ValidationError";
  readonly errors: readonly Cause[];

  /** `subject` names what was refused, as in `Deployment "web"`. */
  constructor(subject: string, errors: readonly Cause[]) {
    const lines = errors.map(({ field, message }) => (field && field !== NO_FIELD ? `${field}: ${message}` : message));
    super([`The ${subject} is invalid:`, ...lines.map((line) => `* ${line.replace(/\n\s*/g, " ")}`)].join("\n"));
    this.errors = errors;
    // As a member of the class, it would keep the class in every bundle.
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Each output folder has its own copy of this class, and a program may catch the errors of several. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === ValidationError ? value instanceof Error && BRAND in value : super[Symbol.hasInstance](value);
  }
}
