import { present, size } from "../access.js";
import { chargeCopy } from "../cost.js";
import { Duration, Timestamp } from "../time-values.js";
import { asInstance, asList, Boxed, fail, numeric, Optional, type List, type Value } from "../value.js";

export const none = (): Optional => new Optional();
export const some = (value: Value): Optional => new Optional(value);
export const hasValue = (optional: Value): boolean => asInstance(optional, Optional).value !== undefined;
export const first = (list: Value): Optional => new Optional(asList(list)[0]);
export const last = (list: Value): Optional => new Optional(asList(list).at(-1));

export function ofNonZeroValue(value: Value): Optional {
  return new Optional(isZero(value) ? undefined : value);
}

function isZero(value: Value): boolean {
  if (value instanceof Duration) return value.nanos === 0n;
  if (value instanceof Timestamp) return value.text() === "0001-01-01T00:00:00Z";
  if (value instanceof Boxed) return numeric(value) === 0n;
  return value !== null && typeof value === "object" ? size(value) === 0n : !value && !Number.isNaN(value);
}

export function orValue(optional: Value, otherwise: () => Value): Value {
  const { value } = asInstance(optional, Optional);
  return value === undefined ? otherwise() : value;
}

export const valueIn = (optional: Value): Value => orValue(optional, () => fail("optional.none() dereference"));
export const orElse = (optional: Value, otherwise: () => Value): Value => (hasValue(optional) ? optional : otherwise());

export function optFlatMap(optional: Value, transform: (value: Value) => Value): Value {
  return hasValue(optional) ? transform(valueIn(optional)) : optional;
}

export function optMap(optional: Value, transform: (value: Value) => Value): Value {
  return optFlatMap(optional, (value) => some(transform(value)));
}

export function unwrap(list: Value): List {
  chargeCopy(asList(list).length);
  return asList(list).flatMap(present);
}
