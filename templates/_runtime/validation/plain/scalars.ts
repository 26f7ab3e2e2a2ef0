import { codePointCount } from "../text.js";
import type { Node } from "./node.js";
import type { Walk } from "./walk.js";

export function checkString(walk: Walk, node: Node, text: string): boolean {
  const { minLength, maxLength, pattern, format } = node;
  // A code point is one or two units long, so most strings need no counting.
  if (text.length > maxLength || text.length < 2 * minLength) {
    const length = codePointCount(text);
    // The pattern is spared a text that is too long, on which it might be slow.
    if (length > maxLength) return !walk.stopsAt("maxLength", text, maxLength);
    if (length < minLength && walk.stopsAt("minLength", text, minLength)) return false;
  }
  if (pattern && !pattern.test(text) && walk.stopsAt("pattern", text, pattern.source)) return false;
  return !(format && !format[1](text) && walk.stopsAt("format", text, format[0]));
}

export function checkNumber(walk: Walk, node: Node, value: number | bigint): boolean {
  if (typeof value === "bigint" && node.shape.range) {
    // A number cannot hold the greatest of 64 bits, so the node's `maximum` may be one too high.
    const highest = 2n ** (node.shape.range.startsWith("u") ? 64n : 63n) - 1n;
    if (value > highest && node.maximum > highest) return !walk.stopsAt("maximum", value, String(highest));
  }
  if (value < node.minimum && walk.stopsAt("minimum", value, exactly(node.minimum))) return false;
  if (value > node.maximum && walk.stopsAt("maximum", value, node.maximum)) return false;
  if (!node.isUnusual) return true;
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity, multipleOf } = node.shape;
  if (value <= exclusiveMinimum && walk.stopsAt("exclusiveMinimum", value, exclusiveMinimum)) return false;
  if (value >= exclusiveMaximum && walk.stopsAt("exclusiveMaximum", value, exclusiveMaximum)) return false;
  return !(multipleOf && !isMultiple(value, multipleOf) && walk.stopsAt("multipleOf", value, multipleOf));
}

/** JavaScript prints -2^63 as -9223372036854776000, which is out of range. */
function exactly(limit: number): number | string {
  return limit === -(2 ** 63) ? String(BigInt(limit)) : limit;
}

/** Of the decimal numbers that JSON writes, so that 19.99 is a multiple of 0.01. */
function isMultiple(value: number | bigint, factor: number): boolean {
  if (typeof value === "number" && Number.isSafeInteger(value) && Number.isSafeInteger(factor))
    return value % factor === 0;
  const [[digits, exponent], [factorDigits, factorExponent]] = [decimal(value), decimal(factor)];
  const shift = 10n ** BigInt(Math.abs(exponent - factorExponent));
  return (exponent > factorExponent ? (digits * shift) % factorDigits : digits % (factorDigits * shift)) === 0n;
}

function decimal(value: number | bigint): [digits: bigint, exponent: number] {
  if (typeof value === "bigint") return [value, 0];
  const [mantissa = "", exponent] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return [BigInt(whole + fraction), Number(exponent) - fraction.length];
}
