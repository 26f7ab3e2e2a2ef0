import type { Reason } from "../../../error.js";
import { byteLength } from "../../../text.js";
import type { Field } from "./field.js";
import { always, apply, spelled, type Check, type Rule, type Table } from "./rule.js";

function refusal(reason: Reason, title: string, detail: string, showsValue: boolean): Check {
  return (field) => field.refuse(reason, title, detail, showsValue);
}

export const invalid = (detail: string): Rule => refusal("FieldValueInvalid", "Invalid value", detail, true);
export const forbidden = (detail: string): Rule => refusal("FieldValueForbidden", "Forbidden", detail, false);
export const notFound = (detail: string): Rule => refusal("FieldValueNotFound", "Not found", detail, true);
export const duplicate = (detail: string = ""): Rule => refusal("FieldValueDuplicate", "Duplicate value", detail, true);

export function unsupported(detail: string): Rule {
  return refusal("FieldValueNotSupported", "Unsupported value", detail, true);
}

/** For a kind's `warnings`: the field or its value is on the way out. */
export function deprecated(advice: string): Rule {
  return (field) => field.warn("DeprecatedField", `Deprecated: ${advice}`);
}

/** For a kind's `warnings`: the value is unlikely to do what was meant. */
export function doubtful(message: string): Rule {
  return (field) => field.warn("DoubtfulValue", message);
}

export function missing(detail: string = ""): Rule {
  return always(refusal("FieldValueRequired", "Required value", detail, false));
}

/** The field may not be absent or empty, and the rules apply if it is neither. */
export const required = (...rules: Rule[]): Rule => always((field) => (field.isEmpty ? missing() : rules));

/** The field may not be absent, though it may be empty. */
export const present = (...rules: Rule[]): Rule => always((field) => (field.isSet ? rules : missing()));

export function oneOf(...values: string[]): Rule {
  return among(values, unsupported);
}

/** As `oneOf`, where the server gives another reason. */
export function among(values: readonly string[], verdict: (detail: string) => Rule): Rule {
  return ({ text }) => !values.includes(text) && verdict(`use ${choice(values.map((value) => JSON.stringify(value)))}`);
}

export function choice(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}

export function tooLong(limit: number): Rule {
  return refusal("FieldValueTooLong", "Too long", `may have at most ${limit} bytes`, false);
}

export function maxBytes(limit: number): Rule {
  return ({ text }) => byteLength(text) > limit && tooLong(limit);
}

export function maxItems(limit: number, verdict?: (detail: string) => Rule): Rule {
  return ({ size }) => {
    if (size <= limit) return false;
    const detail = `may have at most ${limit} items`;
    return verdict?.(detail) ?? refusal("FieldValueTooMany", "Too many", detail, false);
  };
}

/** Refuses a value that this same rule has seen before, so one call of `once` serves one list. */
export function once(verdict: Rule = duplicate(), keyOf: (field: Field) => unknown = ({ value }) => value ?? ""): Rule {
  const seen = new Set<unknown>();
  return (field) => seen.size === seen.add(keyOf(field)).size && verdict;
}

/**
 * A union: the first member of the table that is set gets its rule, and any later one is refused. `spellings` has the
 * server's names for those that it misspells in that refusal.
 */
export function onlyOne(members: Table, ifNone: Rule, spellings: Readonly<Record<string, string>> = {}): Rule {
  return (union) => {
    const { keys } = union;
    const [first, ...others] = Object.keys(members).filter((key) => keys.includes(key));
    if (first === undefined) return ifNone;
    apply(members[first], union.get(first));
    if (others.length === 0) return false;
    const refused = forbidden(`may not be set together with ${first}`);
    return Object.fromEntries(others.map((key) => [key, spelled(spellings[key] ?? key, refused)]));
  };
}
