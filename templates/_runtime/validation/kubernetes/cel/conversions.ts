import { toUtf8 } from "../../text.js";
import { chargeCopy, chargeScan } from "./cost.js";
import { Duration, Timestamp } from "./time-values.js";
import { Boxed, checkedInt, fail, isList, isMap, numeric, Uint, type Value } from "./value.js";

class Type extends Boxed {
  readonly type = "type";
  readonly name: string;

  constructor(name: string) {
    super();
    this.name = name;
  }

  equals(other: Value): boolean {
    return other instanceof Type && other.name === this.name;
  }

  override text(): string {
    return this.name;
  }
}

export function typeName(value: Value): string {
  if (value instanceof Boxed) return value.type;
  if (typeof value === "object")
    return value === null ? "null_type" : isList(value) ? "list" : isMap(value) ? "map" : "bytes";
  return typeof value === "string"
    ? "string"
    : typeof value === "boolean"
      ? "bool"
      : typeof value === "bigint"
        ? "int"
        : "double";
}

export const typeNamed = (name: string): Value => new Type(name);
export const typeOf = (value: Value): Value => new Type(typeName(value));
export const dyn = (value: Value): Value => value;

function refuse(value: Value, to: string): never {
  return fail(`type conversion error from '${typeName(value)}' to '${to}'`);
}

function parseInteger(text: string, syntax: RegExp, limit: number): bigint | undefined {
  chargeCopy(text.length);
  return syntax.test(text) && Math.abs(Number(text)) <= limit ? BigInt(text) : undefined;
}

export function toInt(value: Value): bigint {
  if (value instanceof Timestamp) return value.seconds;
  if (value instanceof Duration) return value.nanos;
  if (typeof value === "number")
    return Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : fail("integer overflow");
  const integer = typeof value === "string" ? parseInteger(value, /^[+-]?\d+$/, 2 ** 63) : numeric(value);
  return checkedInt(BigInt(integer ?? refuse(value, "int")));
}

export function toUint(value: Value): Uint {
  if (typeof value === "number") {
    return value >= 0 && value < 2 ** 64 ? new Uint(BigInt(Math.trunc(value))) : fail("unsigned integer overflow");
  }
  const integer = typeof value === "string" ? parseInteger(value, /^\d+$/, 2 ** 64) : numeric(value);
  return new Uint(BigInt(integer ?? refuse(value, "uint")));
}

export function toDouble(value: Value): number {
  if (typeof value !== "string") return Number(numeric(value) ?? refuse(value, "double"));
  chargeCopy(value.length);
  if (/^[+-]?inf(inity)?$/i.test(value)) return value.startsWith("-") ? -Infinity : Infinity;
  if (/^nan$/i.test(value)) return NaN;
  const isDecimal = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value) && Number.isFinite(Number(value));
  return isDecimal ? Number(value) : refuse(value, "double");
}

export function toBool(value: Value): boolean {
  if (typeof value === "boolean") return value;
  if (typeof value === "string" && /^(1|t|T|true|True|TRUE)$/.test(value)) return true;
  return typeof value === "string" && /^(0|f|F|false|False|FALSE)$/.test(value) ? false : refuse(value, "bool");
}

export function toBytes(value: Value): Uint8Array {
  if (typeof value !== "string") return value instanceof Uint8Array ? value : refuse(value, "bytes");
  chargeScan(value.length);
  return toUtf8(value);
}

export const bytesOf = (...bytes: number[]): Uint8Array => Uint8Array.from(bytes);

export function toText(value: Value): string {
  if (typeof value === "number") return doubleText(value);
  if (typeof value !== "object") return String(value);
  if (!(value instanceof Uint8Array)) return (value instanceof Boxed && value.text?.()) || refuse(value, "string");
  chargeScan(value.length);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(value);
  } catch {
    return fail("invalid UTF-8 in bytes, cannot convert to string");
  }
}

/** Go's `%g`. */
function doubleText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
  if (value === 0) return Object.is(value, -0) ? "-0" : "0";
  const isPlain = Math.abs(value) >= 1e-4 && Math.abs(value) < 1e6;
  return isPlain ? String(value) : value.toExponential().replace(/(e[+-])(\d)$/, "$10$2");
}
