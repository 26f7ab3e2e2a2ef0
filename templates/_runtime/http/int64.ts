import { LosslessNumber, parse } from "lossless-json";
import { MAY_BE_LARGE, rounded } from "./json.js";
import { own, type Content, type Table } from "./operation.js";
import { isRecord } from "./values.js";

/** Where a value holds integers that are a bigint. `true` is the value itself, and a function lets types be recursive. */
export type Integers = boolean | (() => Integers) | Inside;

interface Inside {
  /** For a member of a union: the values that each of these keys may have. An empty list allows any but `undefined`. */
  readonly when?: Table<readonly unknown[]>;
  readonly all?: readonly Integers[];
  readonly fields?: Table<Integers>;
  readonly others?: Integers;
  readonly prefix?: readonly Integers[];
  readonly items?: Integers;
}

/** Reads JSON with a bigint in each of these places, however small. */
export function exact(content: Content, integers: Integers): Content {
  return {
    ...content,
    parse(text, endpoint) {
      // The built-in parser is much faster, but on Node 20 it does not give a number's text.
      if (!MAY_BE_LARGE.test(text)) return widened(JSON.parse(text), integers);
      const parseNumber = (digits: string): unknown =>
        /^-?\d{16,}$/.test(digits) ? new LosslessNumber(digits) : Number(digits);
      const value = parse(text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue });
      return withNumbers(widened(value, integers), endpoint);
    },
  };
}

function widened(value: unknown, integers: Integers = false): unknown {
  if (typeof integers === "function") return widened(value, integers());
  if (typeof integers === "boolean") {
    if (integers && value instanceof LosslessNumber) return BigInt(value.value);
    // Beyond 64 bits, such as 1e30, it is the float of a union.
    const fits = typeof value === "number" && Number.isInteger(value) && Math.abs(value) < 2 ** 64;
    return integers && fits ? BigInt(value) : value;
  }
  const { when = {}, all, fields, others, prefix, items } = integers;
  const has = ([key, allowed]: [string, readonly unknown[]]): boolean =>
    isRecord(value) && (allowed.length === 0 ? Object.hasOwn(value, key) : allowed.includes(own(value, key)));
  if (!Object.entries(when).every(has)) return value;
  if (all) return all.reduce(widened, value);
  if (Array.isArray(value)) return value.map((item, index) => widened(item, prefix?.[index] ?? items));
  return mapMembers(value, (member, key) => widened(member, own(fields, key) ?? others));
}

/** A large integer in any other place is a number, as its type says. */
function withNumbers(value: unknown, endpoint: string): unknown {
  if (value instanceof LosslessNumber) return rounded(value.value, endpoint);
  const inner = (member: unknown): unknown => withNumbers(member, endpoint);
  return Array.isArray(value) ? value.map(inner) : mapMembers(value, inner);
}

function mapMembers(value: unknown, map: (member: unknown, key: string) => unknown): unknown {
  if (!isRecord(value) || value instanceof LosslessNumber) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, map(member, key)]));
}
