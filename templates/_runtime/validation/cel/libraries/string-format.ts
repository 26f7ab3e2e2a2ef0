import { toBytes, toText, typeName } from "../conversions.js";
import { chargeCopy } from "../cost.js";
import { compare } from "../equality.js";
import { Duration, Timestamp } from "../time-values.js";
import { asList, asString, fail, isList, isMap, numeric, type Value } from "../value.js";

/** `"%s of %d".format([a, b])`. */
export function format(template: Value, values: Value): string {
  const list = asList(values);
  let next = 0;
  chargeCopy(asString(template).length);
  return asString(template).replace(/%%|%(?:\.(\d+))?(.?)/gs, (clause, precision: string | undefined, verb: string) => {
    if (clause === "%%") return "%";
    const value = list[next++];
    if (value === undefined) fail(`index ${next - 1} out of range`);
    const text = formatClause(verb, value, Math.min(Number(precision ?? 6), 100));
    chargeCopy(text.length);
    return text;
  });
}

function formatClause(verb: string, value: Value, precision: number): string {
  const number = numeric(value);
  const refuse = (): never => fail(`error during formatting: %${verb} cannot take a value of type ${typeName(value)}`);
  const integer = (radix: number): string => (typeof number === "bigint" ? number.toString(radix) : refuse());
  const double = (): number => (typeof value === "number" ? value : refuse());
  switch (verb) {
    case "s":
      return plain(value);
    case "d":
      return integer(10);
    case "o":
      return integer(8);
    case "b":
      return typeof value === "boolean" ? String(Number(value)) : integer(2);
    case "x":
      return typeof value === "string" || value instanceof Uint8Array ? hex(toBytes(value)) : integer(16);
    case "X":
      return formatClause("x", value, precision).toUpperCase();
    case "f":
      return fixed(double(), precision);
    case "e":
      return scientific(double(), precision);
    default:
      return fail(`could not parse formatting clause: unrecognized formatting clause "${verb}"`);
  }
}

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** As American English writes it, with commas. */
function fixed(value: number, precision: number): string {
  if (!Number.isFinite(value)) return value.toLocaleString("en-US");
  const [whole = "", fraction] = value.toFixed(precision).split(".");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
}

/** The server takes the precision for a width here. */
function scientific(value: number, width: number): string {
  if (!Number.isFinite(value)) return value.toLocaleString("en-US");
  const [digits = "", exponent = ""] = value.toExponential(6).split("e");
  const raised = exponent
    .slice(1)
    .padStart(2, "0")
    .replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `${digits}\u202f×\u202f10${exponent.startsWith("-") ? "⁻" : ""}${raised}`.padStart(width);
}

function plain(value: Value): string {
  return value === null || isList(value) || isMap(value) ? literal(value) : toText(value);
}

/** An item of a list or a map, written as CEL. */
function literal(value: Value): string {
  chargeCopy(typeof value === "string" ? value.length : 1);
  if (value === null) return "null";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "number") return Number.isFinite(value) ? value.toFixed(6) : `"${toText(value)}"`;
  if (value instanceof Uint8Array) return `b${JSON.stringify(toText(value))}`;
  if (value instanceof Duration) return `duration("${value.text()}")`;
  if (value instanceof Timestamp) return `timestamp("${value.text()}")`;
  if (isList(value)) return `[${value.map(literal).join(", ")}]`;
  if (!isMap(value)) return toText(value);
  const entries = [...value].map(([key, item]) => [literal(key), literal(item)] as const);
  return `{${entries
    .sort(([a], [b]) => compare(a, b))
    .map((entry) => entry.join(":"))
    .join(", ")}}`;
}
