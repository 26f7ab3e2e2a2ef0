import { plus } from "../arithmetic.js";
import { charge, chargeCopy, chargeScan } from "../cost.js";
import { compare, equals } from "../equality.js";
import { asInt, asList, fail, isList, type List, type Value } from "../value.js";

function scanned(value: Value): List {
  const list = asList(value);
  chargeScan(list.length);
  return list;
}

export function isSorted(list: Value): boolean {
  return scanned(list).every((item, index, items) => index === 0 || compare(items[index - 1] ?? null, item) <= 0);
}

export function sum(list: Value): Value {
  const items = scanned(list);
  return items.length === 0 ? 0n : items.reduce(plus);
}

function extreme(name: string, sign: number, list: Value): Value {
  const items = scanned(list);
  if (items.length === 0) fail(`${name} called on empty list`);
  return items.reduce((best, item) => (compare(item, best) * sign > 0 ? item : best));
}

export const min = (list: Value): Value => extreme("min", -1, list);
export const max = (list: Value): Value => extreme("max", 1, list);
export const reverse = (list: Value): List => [...scanned(list)].reverse();
export const sort = (list: Value): List => sortBy(list, (item) => item);

export function sortBy(list: Value, keyOf: (item: Value) => Value): List {
  charge(asList(list).length);
  const keyed = asList(list).map((item) => ({ item, key: keyOf(item) }));
  return keyed.sort((a, b) => compare(a.key, b.key)).map(({ item }) => item);
}

export function slice(list: Value, start: Value, end: Value): List {
  const [items, from, to] = [asList(list), asInt(start), asInt(end)];
  if (from < 0 || to < 0) fail(`cannot slice(${from}, ${to}), negative indexes not supported`);
  if (from > to) fail(`cannot slice(${from}, ${to}), start index must be less than or equal to end index`);
  if (to > items.length) fail(`cannot slice(${from}, ${to}), list is length ${items.length}`);
  return scanned(items.slice(Number(from), Number(to)));
}

export function flatten(list: Value, depth: Value = 1n): List {
  const levels = asInt(depth);
  if (levels < 0) fail("level must be non-negative");
  return scanned(list).flatMap((item) => (levels > 0 && isList(item) ? flatten(item, levels - 1n) : [item]));
}

export function includes(list: Value, item: Value): boolean {
  return isList(list) ? scanned(list).some((candidate) => equals(item, candidate)) : equals(list, item);
}

export function distinct(list: Value): List {
  const kept: Value[] = [];
  for (const item of asList(list)) if (!includes(kept, item)) kept.push(item);
  return kept;
}

export function range(size: Value): List {
  const length = Math.max(Number(asInt(size)), 0);
  charge(length);
  return Array.from({ length }, (_, index) => BigInt(index));
}

export function setsContains(list: Value, part: Value): boolean {
  chargeCopy(asList(part).length);
  return asList(part).every((item) => includes(asList(list), item));
}

export function setsEquivalent(left: Value, right: Value): boolean {
  return setsContains(left, right) && setsContains(right, left);
}

export function setsIntersects(left: Value, right: Value): boolean {
  chargeCopy(asList(left).length);
  return asList(left).some((item) => includes(asList(right), item));
}
