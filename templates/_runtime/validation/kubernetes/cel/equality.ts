import { canonical, member } from "../../json.js";
import { chargeCopy, chargeScan } from "./cost.js";
import { keysOf, Struct } from "./data.js";
import { Duration } from "./time-values.js";
import { Boxed, fail, isList, isMap, numeric, Optional, order, type CelMap, type List, type Value } from "./value.js";

/**
 * The sum of an empty list is the zero of its items' type, which only the server's type checker knows. Ours is the int,
 * so that stands for the zero of whatever it meets. The checker lets no other int meet a double or a duration.
 */
export function likeOther(value: Value, other: Value): Value {
  if (value !== 0n) return value;
  return typeof other === "number" ? 0 : other instanceof Duration ? new Duration(0n) : value;
}

export function equals(left: Value, right: Value): boolean {
  if (typeof left === "string" && typeof right === "string") {
    chargeScan(Math.min(left.length, right.length));
    return left === right;
  }
  return typeof left === "bigint" && typeof right === "bigint" ? left === right : othersEqual(left, right);
}

function othersEqual(left: Value, right: Value): boolean {
  if (left instanceof Struct) return right instanceof Struct && structsEqual(left, right);
  if (left instanceof Optional && right instanceof Optional) return bothEqual(left.value, right.value);
  if (left instanceof Boxed) return left.equals(likeOther(right, left));
  if (right instanceof Boxed) return right.equals(likeOther(left, right));
  if (isList(left)) return isList(right) && listsEqual(left, right);
  if (isMap(left)) return isMap(right) && mapsEqual(left, right);
  if (left instanceof Uint8Array) return right instanceof Uint8Array && compare(left, right) === 0;
  const [a, b] = [numeric(left), numeric(right)];
  return a !== undefined && b !== undefined ? order(a, b) === 0 : left === right;
}

function bothEqual(left: Value | undefined, right: Value | undefined): boolean {
  return left === undefined || right === undefined ? left === right : equals(left, right);
}

function structsEqual(left: Struct, right: Struct): boolean {
  const keys = Object.keys(left.json);
  chargeCopy(keys.length);
  if (keys.length !== Object.keys(right.json).length) return false;
  return keys.every((key) => Object.hasOwn(right.json, key) && bothEqual(left.get(key), right.get(key)));
}

function mapsEqual(left: CelMap, right: CelMap): boolean {
  chargeCopy(left.size);
  return left.size === right.size && [...left].every(([key, value]) => bothEqual(value, right.get(key)));
}

function listsEqual(left: List, right: List): boolean {
  if (left.length !== right.length) return false;
  chargeScan(left.length);
  const keys = keysOf(left);
  if (!keys) return left.every((item, index) => bothEqual(item, right[index]));
  const byIdentity = new Map(left.map((item) => [identityOf(item, keys), item]));
  return right.every((item) => bothEqual(byIdentity.get(identityOf(item, keys)), item));
}

/** What tells an item of a set or a map list from the others. */
export function identityOf(item: Value, keys: true | readonly string[]): unknown {
  if (!(item instanceof Struct))
    return item instanceof Boxed ? item.text?.() : item instanceof Object ? `${item}` : item;
  return canonical(keys === true ? item.json : keys.map((key) => member(item.json, key) ?? null));
}

/** Negative, zero or positive. */
export function compare(left: Value, right: Value): number {
  if (typeof left === "bigint" && typeof right === "bigint") return left < right ? -1 : left > right ? 1 : 0;
  const [a, b] = [numeric(left), numeric(right)];
  if (a !== undefined && b !== undefined) {
    return Number.isNaN(a) || Number.isNaN(b) ? fail("NaN values cannot be ordered") : order(a, b);
  }
  if (typeof left === "boolean" && typeof right === "boolean") return Number(left) - Number(right);
  if (typeof left === "string" && typeof right === "string") {
    return compareUnits(left.length, right.length, (at) => (left.codePointAt(at) ?? 0) - (right.codePointAt(at) ?? 0));
  }
  if (left instanceof Uint8Array && right instanceof Uint8Array) {
    return compareUnits(left.length, right.length, (at) => (left[at] ?? 0) - (right[at] ?? 0));
  }
  const first = likeOther(left, right);
  return first instanceof Boxed && first.compare ? first.compare(likeOther(right, left)) : fail();
}

function compareUnits(leftLength: number, rightLength: number, differenceAt: (index: number) => number): number {
  const shared = Math.min(leftLength, rightLength);
  chargeScan(shared);
  for (let index = 0; index < shared; index++) if (differenceAt(index) !== 0) return differenceAt(index);
  return leftLength - rightLength;
}
