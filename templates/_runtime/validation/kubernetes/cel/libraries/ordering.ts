import { compare } from "../equality.js";
import type { Value } from "../value.js";

// Quantities and versions share these.
export const compareTo = (left: Value, right: Value): bigint => BigInt(Math.sign(compare(left, right)));
export const isLessThan = (left: Value, right: Value): boolean => compare(left, right) < 0;
export const isGreaterThan = (left: Value, right: Value): boolean => compare(left, right) > 0;
