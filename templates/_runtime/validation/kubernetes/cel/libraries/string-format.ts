import { toBytes, toText, typeName } from "../conversions.js";
import { chargeCopy } from "../cost.js";
import { Struct } from "../data.js";
import { compare } from "../equality.js";
import { Duration, Timestamp } from "../time-values.js";
import { asList, asString, fail, isList, isMap, numeric, type Value } from "../value.js";

/** The most that `toFixed` gives. */
const MAX_DECIMALS = 100;

/** `"%s of %d".format([a, b])`. */
export function format(template: Value, values: Value): string {
  const list = asList(values);
  let next = 0;
  chargeCopy(asString(template).length);
  return asString(template).replace(/%%|%(?:\.(\d+))?(.?)/gs, (clause, precision: string | undefined, verb: string) => {
    if (clause === "%%") return "%";
    const value = list[next++];
    if (value === undefined) fail(`index ${next - 1} out of range`);
    const text = formatClause(verb, value, Math.min(Number(precision ?? 6), MAX_DECIMALS));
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
      return scientific(double());
    default:
      return fail(`could not parse formatting clause: unrecognized formatting clause "${verb}"`);
  }
}

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** As American English writes it, with commas. An exact half goes to the even neighbour. */
function fixed(value: number, precision: number): string {
  if (!Number.isFinite(value)) return value.toLocaleString("en-US");
  const exact = Math.abs(value) < 1e21 ? value.toFixed(MAX_DECIMALS) : `${BigInt(value)}.${"0".repeat(MAX_DECIMALS)}`;
  const end = exact.indexOf(".") + 1 + precision;
  const kept = exact.slice(0, end).replace(/\.$/, "");
  const isCut = /^0*$/.test(exact.slice(end)) || (/^50*$/.test(exact.slice(end)) && /[02468]$/.test(kept));
  const [whole = "", fraction] = (isCut ? kept : value.toFixed(precision)).split(".");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
}

/** The server ignores the precision here. */
function scientific(value: number): string {
  if (!Number.isFinite(value)) return value.toLocaleString("en-US");
  const [digits = "", exponent = ""] = value.toExponential(6).split("e");
  const raise = (digit: string): string => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit));
  return `${digits}×10${exponent.startsWith("-") ? "⁻" : ""}${exponent.slice(1).padStart(2, "0").replace(/\d/g, raise)}`;
}

function plain(value: Value): string {
  return value === null || isList(value) || isMap(value) || value instanceof Struct ? literal(value) : toText(value);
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
  if (value instanceof Struct)
    return literal(new Map(Object.keys(value.json).map((key) => [key, value.get(key) ?? null])));
  if (!isMap(value)) return toText(value);
  const entries = [...value].map(([key, item]) => [literal(key), literal(item)] as const);
  return `{${entries
    .sort(([a], [b]) => compare(a, b))
    .map((entry) => entry.join(":"))
    .join(", ")}}`;
}
