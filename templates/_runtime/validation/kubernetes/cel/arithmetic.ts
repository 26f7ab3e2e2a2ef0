import { chargeCopy, chargeScan } from "./cost.js";
import { keyedBy, keysOf } from "./data.js";
import { identityOf, likeOther } from "./equality.js";
import { Duration, Timestamp } from "./time-values.js";
import { checkedInt, fail, isList, Uint, type List, type Value } from "./value.js";

function calculate(
  left: Value,
  right: Value,
  onIntegers: (a: bigint, b: bigint) => bigint,
  onDoubles: (a: number, b: number) => number,
): Value {
  if (typeof left === "bigint" && typeof right === "bigint") return checkedInt(onIntegers(left, right));
  const [a, b] = [likeOther(left, right), likeOther(right, left)];
  if (typeof a === "number" && typeof b === "number") return onDoubles(a, b);
  return left instanceof Uint && right instanceof Uint ? new Uint(onIntegers(left.value, right.value)) : fail();
}

export function plus(left: Value, right: Value): Value {
  if (typeof left === "bigint" && typeof right === "bigint") return right === 0n ? left : checkedInt(left + right);
  if (typeof left === "string" && typeof right === "string") {
    chargeScan(left.length + right.length);
    return left + right;
  }
  if (left instanceof Uint8Array && right instanceof Uint8Array) {
    chargeScan(left.length + right.length);
    return Uint8Array.from([...left, ...right]);
  }
  if (isList(left) && isList(right)) return concatenate(left, right);
  if (right instanceof Duration) {
    if (left === 0n) return right;
    if (left instanceof Duration) return new Duration(left.nanos + right.nanos);
    if (left instanceof Timestamp) return Timestamp.checked(left.nanos + right.nanos, left.offset);
  }
  if (left instanceof Duration && (right instanceof Timestamp || right === 0n)) return plus(right, left);
  return calculate(
    left,
    right,
    (a, b) => a + b,
    (a, b) => a + b,
  );
}

/** Adding to a set is a union, and adding to a map list replaces the items that have the same keys. */
function concatenate(left: List, right: List): List {
  chargeCopy(left.length + right.length);
  const keys = keysOf(left);
  if (!keys) return [...left, ...right];
  chargeScan(left.length + right.length);
  const merged = [...new Map([...left, ...right].map((item) => [identityOf(item, keys), item])).values()];
  return keyedBy(merged, keys);
}

export function minus(left: Value, right: Value): Value {
  if (right instanceof Duration) return plus(left, negate(right));
  if (left instanceof Timestamp && right instanceof Timestamp) return new Duration(left.nanos - right.nanos);
  return calculate(
    left,
    right,
    (a, b) => a - b,
    (a, b) => a - b,
  );
}

export function times(left: Value, right: Value): Value {
  return calculate(
    left,
    right,
    (a, b) => a * b,
    (a, b) => a * b,
  );
}

export function divide(left: Value, right: Value): Value {
  return calculate(
    left,
    right,
    (a, b) => (b === 0n ? fail("division by zero") : a / b),
    (a, b) => a / b,
  );
}

export function modulo(left: Value, right: Value): Value {
  const remainder = (a: bigint, b: bigint): bigint => (b === 0n ? fail("modulus by zero") : a % b);
  return calculate(left, right, remainder, () => fail());
}

export function negate(value: Value): Value {
  if (value instanceof Duration) return new Duration(-value.nanos);
  return typeof value === "bigint" ? checkedInt(-value) : typeof value === "number" ? -value : fail();
}
