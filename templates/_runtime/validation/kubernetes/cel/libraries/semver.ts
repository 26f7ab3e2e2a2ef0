import { cut } from "../../../text.js";
import { chargeScan } from "../cost.js";
import { compare } from "../equality.js";
import { asBool, asInstance, asString, Boxed, fail, type Value } from "../value.js";

type Identifier = bigint | string;

class Semver extends Boxed {
  readonly type = "kubernetes.Semver";
  readonly numbers: readonly bigint[];
  readonly prerelease: readonly Identifier[];

  constructor(numbers: readonly bigint[], prerelease: readonly Identifier[]) {
    super();
    this.numbers = numbers;
    this.prerelease = prerelease;
  }

  equals(other: Value): boolean {
    return other instanceof Semver && this.compare(other) === 0;
  }

  override compare(value: Value): number {
    const other = asInstance(value, Semver);
    const isRelease = ({ prerelease }: Semver): number => Number(prerelease.length === 0);
    return (
      compareIdentifiers(this.numbers, other.numbers) ||
      isRelease(this) - isRelease(other) ||
      compareIdentifiers(this.prerelease, other.prerelease)
    );
  }
}

function compareIdentifiers(left: readonly Identifier[], right: readonly Identifier[]): number {
  for (const [index, a] of left.entries()) {
    const b = right[index];
    if (b === undefined) return 1;
    const difference = typeof a === typeof b ? compare(a, b) : typeof a === "bigint" ? -1 : 1;
    if (difference !== 0) return difference;
  }
  return left.length - right.length;
}

/** Drops a leading `v` and leading zeros, and fills in a missing minor or patch number. */
function normalize(text: string): string {
  const [major = "", minor = "0", ...rest] = text.replace(/^v/, "").split(".");
  const parts = [major, minor, rest.length > 0 ? rest.join(".") : "0"];
  return parts.map((part) => part.replace(/^0+(?=\d)/, "")).join(".");
}

function parse(value: Value, normalizes: Value): Semver | undefined {
  const text = asString(value);
  chargeScan(text.length);
  const [version, build] = cut(asBool(normalizes) ? normalize(text) : text, "+");
  const [core, prerelease] = cut(version, "-");
  const [numbers, identifiers] = [core.split("."), prerelease?.split(".") ?? []];
  const isNumber = (part: string): boolean => /^(0|[1-9]\d{0,19})$/.test(part) && BigInt(part) < 2n ** 64n;
  const isWord = (part: string): boolean => /^[\da-z-]+$/i.test(part);
  const isValid =
    numbers.length === 3 &&
    numbers.every(isNumber) &&
    identifiers.every((part) => (/^\d+$/.test(part) ? isNumber(part) : isWord(part))) &&
    (build?.split(".").every(isWord) ?? true);
  if (!isValid) return undefined;
  return new Semver(
    numbers.map(BigInt),
    identifiers.map((part) => (isNumber(part) ? BigInt(part) : part)),
  );
}

export const isSemver = (text: Value, normalizes: Value = false): boolean => parse(text, normalizes) !== undefined;

export function semver(text: Value, normalizes: Value = false): Value {
  return parse(text, normalizes) ?? fail(`${JSON.stringify(asString(text))} is not a semantic version`);
}

const numberAt = (version: Value, index: number): bigint =>
  BigInt.asIntN(64, asInstance(version, Semver).numbers[index] ?? 0n);

export const major = (version: Value): bigint => numberAt(version, 0);
export const minor = (version: Value): bigint => numberAt(version, 1);
export const patch = (version: Value): bigint => numberAt(version, 2);
