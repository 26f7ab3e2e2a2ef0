/** A CEL value. An `int` is a bigint, and a `double` is a number. */
export type Value = null | boolean | bigint | number | string | Uint8Array | List | CelMap | Boxed;
export type List = readonly Value[];
export type MapKey = string | bigint | boolean;
export type CelMap = ReadonlyMap<MapKey, Value>;

/** A value of a type that JavaScript has no counterpart for. */
export abstract class Boxed {
  /** The name of its CEL type. */
  abstract readonly type: string;
  abstract equals(other: Value): boolean;
  /** Negative, zero or positive, for a type that has an order. */
  compare?(other: Value): number;
  /** What `string()` gives, for a type that it takes. */
  text?(): string;
}

/** A failure to evaluate, which `&&`, `||`, `all` and `exists` can absorb. */
export class CelError extends Error {}

export const NO_OVERLOAD = "no such overload";

export function fail(message: string = NO_OVERLOAD): never {
  throw new CelError(message);
}

export class Uint extends Boxed {
  readonly type = "uint";
  readonly value: bigint;

  constructor(value: bigint) {
    super();
    this.value = value === BigInt.asUintN(64, value) ? value : fail("unsigned integer overflow");
  }

  equals(other: Value): boolean {
    return numeric(other) !== undefined && order(this.value, numeric(other) ?? 0) === 0;
  }

  override text(): string {
    return String(this.value);
  }
}

export class Optional extends Boxed {
  readonly type = "optional_type";
  readonly value: Value | undefined;

  constructor(value?: Value) {
    super();
    this.value = value;
  }

  /** `equals` in `equality.ts` looks inside. */
  equals(other: Value): boolean {
    return other instanceof Optional && other.value === this.value;
  }
}

export function isList(value: Value): value is List {
  return Array.isArray(value);
}

export function isMap(value: Value): value is CelMap {
  return value instanceof Map;
}

/** The number in an `int`, a `uint` or a `double`. */
export function numeric(value: Value): bigint | number | undefined {
  return typeof value === "bigint" || typeof value === "number"
    ? value
    : value instanceof Uint
      ? value.value
      : undefined;
}

export function order<T extends bigint | number>(left: T, right: T): number {
  return left < right ? -1 : left > right ? 1 : left >= right ? 0 : NaN;
}

const smallInts: bigint[] = [];

/** Making a bigint is slow, and most are small. */
export function intOf(whole: number): bigint {
  return whole >= 0 && whole < 1024 ? (smallInts[whole] ??= BigInt(whole)) : BigInt(whole);
}

export function checkedInt(value: bigint): bigint {
  return value === BigInt.asIntN(64, value) ? value : fail("integer overflow");
}

export const asBool = (value: Value): boolean => (typeof value === "boolean" ? value : fail());
export const asInt = (value: Value): bigint => (typeof value === "bigint" ? value : fail());
export const asString = (value: Value): string => (typeof value === "string" ? value : fail());
export const asList = (value: Value): List => (isList(value) ? value : fail());

export function asInstance<T extends Boxed>(value: Value, type: abstract new (...args: never[]) => T): T {
  return value instanceof type ? value : fail();
}
