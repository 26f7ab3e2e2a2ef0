import { show } from "../causes.js";
import { DEMANDS, listed } from "../demands.js";
import type { Cause, Keyword, Reason } from "../error.js";
import type { Json } from "../json.js";
import { dotted, type Path } from "../path.js";

/** A value that a keyword refuses. */
export interface Mismatch {
  readonly path: Path;
  readonly keyword: Keyword;
  readonly limit: Json | undefined;
  readonly value: unknown;
}

/** A value that has no JSON, such as `NaN` or a Map, stands as this in a walk. */
export class Unsendable {
  readonly why: string;

  constructor(why: string) {
    this.why = why;
  }
}

type Wording = readonly [Reason, (value: string, demand: string, limit: Json | undefined) => string];

const invalid: Wording[1] = (value, demand) => `Invalid value: ${value}: ${demand}`;
const tooMany: Wording = ["FieldValueTooMany", (size, demand) => `Too many: ${size}: ${demand}`];

/** Where Kubernetes has the same error, the reason is the same. Any other keyword gives `FieldValueInvalid`. */
const WORDINGS: { readonly [Key in Keyword]?: Wording } = {
  type: ["FieldValueTypeInvalid", invalid],
  format: ["FieldValueTypeInvalid", invalid],
  enum: [
    "FieldValueNotSupported",
    (value, _, allowed) => `Unsupported value: ${value}: supported values: ${listed(allowed, JSON.stringify)}`,
  ],
  false: ["FieldValueForbidden", () => "Forbidden: no value may stand here"],
  maxLength: ["FieldValueTooLong", (_, demand) => `Too long: ${demand}`],
  maxItems: tooMany,
  maxProperties: tooMany,
  uniqueItems: ["FieldValueDuplicate", (value) => `Duplicate value: ${value}`],
  required: ["FieldValueRequired", () => "Required value"],
  additionalProperties: ["UnknownField", (key) => `unknown field ${key}`],
};

export function causeOf({ path, keyword, limit, value }: Mismatch, isSecret: boolean): Cause {
  const [reason, word]: Wording =
    value instanceof Unsendable
      ? ["BadRequest", () => `cannot be sent as JSON: ${value.why}`]
      : (WORDINGS[keyword] ?? ["FieldValueInvalid", invalid]);
  const message = word(isSecret ? "(not shown)" : brief(value), DEMANDS[keyword](limit), limit);
  return { field: dotted(path), path, reason, message, keyword, ...(limit !== undefined && { limit }) };
}

/** A list or an object is only named, since it may be huge or hold what has no JSON. */
function brief(value: unknown): string {
  if (typeof value === "string") return show(value);
  if (typeof value === "bigint") return `${value}n`;
  return typeof value !== "object" || value === null ? String(value) : Array.isArray(value) ? "[…]" : "{…}";
}
