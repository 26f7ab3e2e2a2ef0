import type { Cause, Keyword } from "./error.js";
import type { Json } from "./json.js";

const MAX_LISTED = 10;

export function count(amount: unknown, unit: string): string {
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}

/** The first of an enum's values, as `spell` writes them, and how many more there are. */
export function listed(limit: Json | undefined, spell: (values: readonly Json[]) => string): string {
  const values = Array.isArray(limit) ? limit : [];
  const more = values.length - MAX_LISTED;
  return spell(values.slice(0, MAX_LISTED)) + (more > 0 ? ` and ${more} more` : "");
}

/** What each keyword asks for, in words that follow the name of a field. */
export const DEMANDS: Readonly<Record<Keyword, (limit: Json | undefined) => string>> = {
  type: (names) => `must be of type ${names}`,
  format: (name) => `must be of format ${name}`,
  enum: (all) =>
    `must be ${Array.isArray(all) && all.length === 1 ? "" : "one of "}${listed(all, (values) => values.map((value) => JSON.stringify(value)).join(", "))}`,
  false: () => "is not allowed",

  pattern: (source) => `must match '${source}'`,
  minLength: (limit) => `must have at least ${count(limit, "character")}`,
  maxLength: (limit) => `must have at most ${count(limit, "character")}`,
  minimum: (limit) => `must be at least ${limit}`,
  maximum: (limit) => `must be at most ${limit}`,
  exclusiveMinimum: (limit) => `must be greater than ${limit}`,
  exclusiveMaximum: (limit) => `must be less than ${limit}`,
  multipleOf: (factor) => `must be a multiple of ${factor}`,

  minItems: (limit) => `must have at least ${count(limit, "item")}`,
  maxItems: (limit) => `must have at most ${count(limit, "item")}`,
  minContains: (limit) => `must have at least ${count(limit, "item")} matching "contains"`,
  maxContains: (limit) => `must have at most ${count(limit, "item")} matching "contains"`,
  uniqueItems: () => "must not be a duplicate",

  required: () => "required value",
  additionalProperties: () => "is not a known field",
  propertyNames: () => "is not allowed as a key",
  minProperties: (limit) => `must have at least ${count(limit, "key")}`,
  maxProperties: (limit) => `must have at most ${count(limit, "key")}`,

  anyOf: (total) => `matches none of ${total} alternatives`,
  oneOf: () => "matches more than one alternative of oneOf",
  not: () => 'must not match the schema under "not"',
};

/** How Kubernetes starts a message: with the value as JSON, which has spaces only inside its strings. */
const QUOTED_VALUE = /^Invalid value: (?:"(?:[^"\\]|\\.)*"|[^" ])*: /;

/** A message to show beside a form's field. It repeats neither the field's name nor its value. */
export function plainMessage({ keyword, limit, message }: Cause): string {
  if (!keyword) return message.replace(QUOTED_VALUE, "");
  return DEMANDS[keyword](limit).replace(/^./, (first) => first.toUpperCase());
}
