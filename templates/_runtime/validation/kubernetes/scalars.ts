import { invalid, tooLong } from "../causes.js";
import type { Findings } from "./findings.js";
import { canonical, isInt64, type Json } from "../json.js";
import type { Node } from "./node.js";
import { isInRange, type Range } from "./range.js";
import type { Dialect } from "./schema.js";
import { codePointCount } from "../text.js";

export function checkString(findings: Findings, text: string, { shape, dialect }: Node): void {
  const { minLength = 0, maxLength = Infinity, pattern, format } = shape;
  // A code point is one or two units long, so most strings need no counting.
  const length = text.length <= maxLength && text.length >= 2 * minLength ? text.length : codePointCount(text);
  if (length > maxLength) findings.add(tooLong(findings.place(), maxLength));
  else if (length < minLength)
    findings.invalid(text, `should be at least ${minLength} chars long`, { keyword: "minLength", limit: minLength });
  else if (pattern && !pattern[1](text))
    findings.invalid(text, `should match '${pattern[0]}'`, { keyword: "pattern", limit: pattern[0] });
  if (!format || format[1](text)) return;
  // A built-in kind's bytes may be a Secret's, and messages end up in logs.
  findings.wrongType(format[0], dialect === "built-in" && format[0] === "byte" ? "(not shown)" : text, "format");
}

export function checkNumber(findings: Findings, value: number, { shape, dialect }: Node): void {
  const { range, multipleOf, minimum, maximum, exclusiveMinimum, exclusiveMaximum } = shape;
  if (range && dialect !== "built-in") {
    // The server holds a CRD's own bounds to the format as well, so one that is out of range refuses every value.
    checkRange(findings, range, "Checked", value);
    checkRange(findings, range, "MultipleOf", multipleOf);
    checkRange(findings, range, "Minimum boundary", minimum);
    checkRange(findings, range, "Maximum boundary", maximum);
  } else if (range && !isInRange(Math.trunc(value), range)) findings.invalid(value, `must be in the range of ${range}`);

  // The server holds an integer to limits that it has cut to integers as well.
  const cut = (limit: number): number => (isInt64(value) && dialect !== "built-in" ? Math.trunc(limit) : limit);
  if (multipleOf !== undefined && !isMultiple(value, cut(multipleOf))) {
    const demand = cut(multipleOf) > 0 ? "should be a multiple of" : "may not be whole, as the factor is";
    findings.invalid(value, `${demand} ${cut(multipleOf) || multipleOf}`, {
      keyword: "multipleOf",
      limit: cut(multipleOf) || multipleOf,
    });
  }
  if (minimum !== undefined && (exclusiveMinimum ? value <= cut(minimum) : value < cut(minimum))) {
    findings.invalid(value, `should be greater than ${exclusiveMinimum ? "" : "or equal to "}${cut(minimum)}`, {
      keyword: exclusiveMinimum ? "exclusiveMinimum" : "minimum",
      limit: cut(minimum),
    });
  }
  if (maximum !== undefined && (exclusiveMaximum ? value >= cut(maximum) : value > cut(maximum))) {
    findings.invalid(value, `should be less than ${exclusiveMaximum ? "" : "or equal to "}${cut(maximum)}`, {
      keyword: exclusiveMaximum ? "exclusiveMaximum" : "maximum",
      limit: cut(maximum),
    });
  }
}

function checkRange(findings: Findings, range: Range, what: string, number: number | undefined): void {
  if (number === undefined || isInRange(number, range)) return;
  const demand = `must be of type ${range === "float" ? "number" : "integer"} with format ${range}`;
  findings.add(invalid(findings.unnamedPlace(), "", `${what} value ${demand} in ${findings.name}`));
}

function isMultiple(value: number, factor: number): boolean {
  if (factor <= 0) return false;
  if (isInt64(value) && Number.isInteger(factor)) return value % factor === 0;
  return isNearlyWhole(factor < 1 ? (1 / factor) * value : value / factor);
}

/** Whether the server takes a float for an integer. It forgives a tiny excess over a positive one. */
export function isNearlyWhole(value: number): boolean {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return false;
  const whole = Math.trunc(value);
  return value === whole || (whole > 0 && (value - whole) / (value + whole) < 1e-9);
}

export function isInEnum(value: Json, allowed: readonly Json[], dialect: Dialect): boolean {
  if (value === null) return false;
  if (typeof value === "object") {
    const text = canonical(value);
    return allowed.some((candidate) => canonical(candidate) === text);
  }
  // Go cannot tell an empty string from a missing one.
  if (allowed.includes(value) || (value === "" && dialect === "built-in")) return true;
  // Go converts the value to the type of each candidate, which cuts a fraction off.
  return typeof value === "number" && dialect !== "built-in" && allowed.includes(Math.trunc(value));
}
