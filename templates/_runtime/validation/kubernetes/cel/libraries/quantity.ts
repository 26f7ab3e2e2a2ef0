import { parseQuantity, type QuantityParts } from "../../formats/quantity.js";
import { charge, chargeScan } from "../cost.js";
import { asInstance, asString, Boxed, fail, order, type Value } from "../value.js";

const MAX_INT = 9_223_372_036_854_775_807n;

/** `digits` times 10 to the power of `scale`. */
class Quantity extends Boxed {
  readonly type = "kubernetes.Quantity";
  readonly digits: bigint;
  readonly scale: number;
  /** Go holds some quantities as big decimals, and calls none of those an integer. */
  readonly isBig: boolean;

  constructor(digits: bigint, scale: number, isBig: boolean) {
    super();
    this.digits = digits;
    this.scale = scale;
    this.isBig = isBig || digits !== BigInt.asIntN(64, digits);
  }

  /** The digits at a scale that is no larger. */
  at(scale: number): bigint {
    return this.digits * powerOfTen(this.scale - scale);
  }

  equals(other: Value): boolean {
    return other instanceof Quantity && this.compare(other) === 0;
  }

  override compare(value: Value): number {
    const other = asInstance(value, Quantity);
    const scale = Math.min(this.scale, other.scale);
    return order(this.at(scale), other.at(scale));
  }
}

function powerOfTen(exponent: number): bigint {
  // An exponent can ask for more digits than there is memory.
  if (exponent > 1000) charge(exponent);
  return 10n ** BigInt(exponent);
}

function fromParts({ negative, whole, fraction, base, exponent }: QuantityParts): Quantity {
  const length = (whole.replace(/^0+/, "") || "0").length + fraction.length;
  let digits = BigInt(whole + fraction) << BigInt(base === 2 ? exponent : 0);
  let scale = (base === 10 ? exponent : 0) - fraction.length;
  const isSmall = base === 10 ? length <= 18 && scale >= -9 : !fraction && length + Math.trunc(exponent * 0.3) <= 14;
  if (scale < -9) {
    // Anything finer than a billionth is rounded up.
    const step = powerOfTen(Math.min(-9 - scale, length + 20));
    [digits, scale] = [(digits + step - 1n) / step, -9];
  }
  if (base === 2 && digits > MAX_INT * powerOfTen(-scale)) [digits, scale] = [MAX_INT, 0];
  return new Quantity(negative ? -digits : digits, scale, !isSmall);
}

function parse(text: Value): QuantityParts | undefined {
  chargeScan(asString(text).length);
  return parseQuantity(asString(text));
}

export const isQuantity = (text: Value): boolean => parse(text) !== undefined;

export function quantity(text: Value): Value {
  const syntax = "^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$";
  return fromParts(parse(text) ?? fail(`quantities must match the regular expression '${syntax}'`));
}

function integerIn(value: Value): bigint | undefined {
  const amount = asInstance(value, Quantity);
  if (amount.isBig || amount.scale < 0) return undefined;
  const integer = amount.digits * powerOfTen(Math.min(amount.scale, 19));
  return integer === BigInt.asIntN(64, integer) ? integer : undefined;
}

export const isInteger = (value: Value): boolean => integerIn(value) !== undefined;
export const asInteger = (value: Value): bigint => integerIn(value) ?? fail("cannot convert value to integer");
export const sign = (value: Value): bigint => BigInt(order(asInstance(value, Quantity).digits, 0n));

export function asApproximateFloat(value: Value): number {
  const { digits, scale } = asInstance(value, Quantity);
  return Number(digits) * Number(`1e${scale}`);
}

function combine(left: Value, right: Value, factor: bigint): Quantity {
  const a = asInstance(left, Quantity);
  const b = typeof right === "bigint" ? new Quantity(right, 0, false) : asInstance(right, Quantity);
  const isBig = a.isBig || b.isBig;
  if (b.digits === 0n) return new Quantity(a.digits, a.scale, isBig);
  if (a.digits === 0n) return new Quantity(factor * b.digits, b.scale, isBig);
  const scale = Math.min(a.scale, b.scale);
  return new Quantity(a.at(scale) + factor * b.at(scale), scale, isBig);
}

export const add = (left: Value, right: Value): Value => combine(left, right, 1n);
export const sub = (left: Value, right: Value): Value => combine(left, right, -1n);
