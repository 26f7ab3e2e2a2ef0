import { show } from "../causes.js";
import type { Reason } from "../error.js";
import { nameKinds } from "./kinds.js";

type Wording = readonly [Reason, (value: unknown, demand: unknown) => string];

/** A list or an object is only named, since it may be huge or hold what has no JSON. */
function brief(value: unknown): string {
  if (typeof value === "string") return show(value);
  return typeof value !== "object" || value === null ? String(value) : Array.isArray(value) ? "[…]" : "{…}";
}

function invalid(words: (demand: unknown) => string, reason: Reason = "FieldValueInvalid"): Wording {
  return [reason, (value, demand) => `Invalid value: ${brief(value)}: ${words(demand)}`];
}

function count(amount: unknown, unit: string): string {
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}

function tooMany(unit: string): Wording {
  return ["FieldValueTooMany", (size, limit) => `Too many: ${size}: must have at most ${count(limit, unit)}`];
}

export type Fault =
  | `${"max" | "min"}${"Contains" | "Items" | "Length" | "Properties" | "imum"}`
  | `exclusive${"Max" | "Min"}imum`
  | "ambiguous"
  | "duplicate"
  | "enum"
  | "forbidden"
  | "format"
  | "key"
  | "multipleOf"
  | "noAlternative"
  | "not"
  | "pattern"
  | "required"
  | "type"
  | "unknown";

/** Each fault's reason and message. Where Kubernetes has the same fault, the reason is the same. */
export const FAULTS: Readonly<Record<Fault, Wording>> = {
  type: invalid((kinds) => `must be of type ${nameKinds(Number(kinds))}`, "FieldValueTypeInvalid"),
  format: invalid((name) => `must be of format ${name}`, "FieldValueTypeInvalid"),
  enum: [
    "FieldValueNotSupported",
    (value, allowed) => `Unsupported value: ${brief(value)}: supported values: ${JSON.stringify(allowed)}`,
  ],
  forbidden: ["FieldValueForbidden", () => "Forbidden: no value may stand here"],

  pattern: invalid((source) => `must match '${source}'`),
  minLength: invalid((limit) => `must have at least ${count(limit, "character")}`),
  maxLength: ["FieldValueTooLong", (_, limit) => `Too long: must have at most ${count(limit, "character")}`],
  minimum: invalid((limit) => `must be at least ${limit}`),
  maximum: invalid((limit) => `must be at most ${limit}`),
  exclusiveMinimum: invalid((limit) => `must be greater than ${limit}`),
  exclusiveMaximum: invalid((limit) => `must be less than ${limit}`),
  multipleOf: invalid((factor) => `must be a multiple of ${factor}`),

  minItems: invalid((limit) => `must have at least ${count(limit, "item")}`),
  maxItems: tooMany("item"),
  minContains: invalid((limit) => `must have at least ${count(limit, "item")} matching "contains"`),
  maxContains: invalid((limit) => `must have at most ${count(limit, "item")} matching "contains"`),
  duplicate: ["FieldValueDuplicate", (value) => `Duplicate value: ${brief(value)}`],

  required: ["FieldValueRequired", () => "Required value"],
  unknown: ["UnknownField", (key) => `unknown field ${brief(key)}`],
  key: invalid(() => "is not allowed as a key"),
  minProperties: invalid((limit) => `must have at least ${count(limit, "key")}`),
  maxProperties: tooMany("key"),

  noAlternative: invalid((total) => `matches none of ${total} alternatives`),
  ambiguous: invalid(() => "matches more than one alternative of oneOf"),
  not: invalid(() => 'must not match the schema under "not"'),
};
