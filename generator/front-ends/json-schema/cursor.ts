import type { Code } from "../../support/codes.js";
import { inside, type Diagnostic, type Origin, type Report } from "../../support/diagnostics.js";
import { isList, isObject, type Json, type JsonObject } from "../../support/json.js";

/** The object that a value of another JSON type stands for, if any. */
export type Shorthand = (value: Json) => JsonObject | undefined;

/** The error for a value of the wrong JSON type. */
export type Complaint = (at: Origin, expected: string, value: Json) => Diagnostic;

/**
 * An object in a document, and its place there. Each getter reports a value of the wrong JSON type and then treats it
 * as absent, as it does `null`.
 */
export class Cursor<Key extends string = string> {
  readonly value: JsonObject;
  readonly origin: Origin;
  readonly report: Report;
  readonly #complaint: Complaint;

  constructor(value: JsonObject, origin: Origin, report: Report, complaint: Complaint = malformedSchema) {
    this.value = value;
    this.origin = origin;
    this.report = report;
    this.#complaint = complaint;
  }

  /** Another object, at this place unless `origin` says otherwise. */
  with<Other extends string = Key>(value: JsonObject, origin: Origin = this.origin): Cursor<Other> {
    return new Cursor(value, origin, this.report, this.#complaint);
  }

  raw(key: Key): Json | undefined {
    return Object.hasOwn(this.value, key) ? (this.value[key] ?? undefined) : undefined;
  }

  text(key: Key): string | undefined {
    return this.#typed(key, "a string", (value) => typeof value === "string");
  }

  number(key: Key): number | undefined {
    return this.#typed(key, "a number", (value) => typeof value === "number");
  }

  flag(key: Key): boolean | undefined {
    return this.#typed(key, "true or false", (value) => typeof value === "boolean");
  }

  list(key: Key): readonly Json[] | undefined {
    return this.#typed(key, "a list", isList);
  }

  texts(key: Key): readonly string[] | undefined {
    const isTexts = (value: Json): value is readonly string[] =>
      isList(value) && value.every((item) => typeof item === "string");
    return this.#typed(key, "a list of strings", isTexts);
  }

  object<Inner extends string = string>(key: Key, shorthand?: Shorthand): Cursor<Inner> | undefined {
    const raw = this.raw(key);
    const value = (raw !== undefined && shorthand?.(raw)) || this.#typed(key, "an object", isObject);
    return value && this.with(value, inside(this.origin, key));
  }

  objects<Inner extends string = string>(key: Key, shorthand?: Shorthand): Cursor<Inner>[] | undefined {
    return this.list(key)?.map((item, index) => this.#child(item, inside(this.origin, key, index), shorthand));
  }

  /** The members of an object of objects, ordered by key. */
  entries<Inner extends string = string>(key: Key, shorthand?: Shorthand): [string, Cursor<Inner>][] {
    return this.object(key)?.members(shorthand) ?? [];
  }

  /** As `entries`, for this very object. */
  members<Inner extends string = string>(shorthand?: Shorthand): [string, Cursor<Inner>][] {
    return Object.keys(this.value)
      .sort()
      .map((name) => [name, this.#child(this.value[name] ?? {}, inside(this.origin, name), shorthand)]);
  }

  /** A string that must be there. */
  needText(key: Key, hint: string): string | undefined {
    const text = this.text(key);
    if ((this.raw(key) ?? "") === "") this.fail(key, "missing-key", `"${key}" is missing`, hint);
    return text || undefined;
  }

  fail(key: Key, code: Code, message: string, hint: string): void {
    this.report({ severity: "error", code, message, hint, at: inside(this.origin, key) });
  }

  #typed<T extends Json>(key: Key, expected: string, fits: (value: Json) => value is T): T | undefined {
    const value = this.raw(key);
    if (value === undefined || fits(value)) return value;
    this.report(this.#complaint(inside(this.origin, key), expected, value));
    return undefined;
  }

  #child<Inner extends string>(value: Json, origin: Origin, shorthand?: Shorthand): Cursor<Inner> {
    const object = isObject(value) ? value : shorthand?.(value);
    if (!object) this.report(this.#complaint(origin, "an object", value));
    return this.with(object ?? {}, origin);
  }
}

function malformedSchema(at: Origin, expected: string, value: Json): Diagnostic {
  const text = JSON.stringify(value);
  const found = text.length > 60 ? `${text.slice(0, 60)}...` : text;
  const hint =
    at.pointer?.endsWith("/required") && typeof value === "boolean"
      ? 'List the name of the field under the "required" of the object that has it.'
      : expected.includes("string")
        ? "Correct the value. In YAML, put quotes around text such as yes, n or 1.0."
        : "Correct the value. Check for stray quotes and, in YAML, the indentation.";
  return { severity: "error", code: "malformed-schema", message: `expected ${expected}, found ${found}`, at, hint };
}
