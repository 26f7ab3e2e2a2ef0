import { UnsentError } from "./errors.js";

/** The server reads an `apply` as YAML, which takes some of these for line breaks and refuses the others. */
const UNSAFE_IN_YAML = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** In JSON's text, an escaped backslash or half of a surrogate pair. A whole pair is not escaped. */
const HALF_PAIR = /\\\\|\\(ud[89a-f]..)/g;

export function toJson(body: object, warn?: (message: string) => void): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // The server would do the same in silence, or fail to parse an `apply`.
  const replaced = (text: string, half?: string): string => {
    if (half) warn?.(`${text} is half of a character, and is sent as U+FFFD. Was a string cut short?`);
    return half ? "\ufffd" : text;
  };
  return JSON.stringify(body, refuseLossy).replace(HALF_PAIR, replaced).replace(UNSAFE_IN_YAML, escaped);
}

/** JSON would write these as `{}` or `null`, which empties or resets the field. */
function refuseLossy(key: string, value: unknown): unknown {
  if (value instanceof Map) throw new UnsentError(`Cannot send a Map as ${JSON.stringify(key)}: give a plain object.`);
  if (typeof value !== "number" || Number.isFinite(value)) return value;
  throw new UnsentError(`Cannot send ${value} as ${JSON.stringify(key)}: JSON has no such number.`);
}

/** An `int64` that a number cannot hold exactly, and the last key before it. */
interface LargeInteger {
  readonly key: string;
  readonly digits: string;
}

/** A string, which is a key if a colon follows, or a number. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.eE+-]*/g;

function replaceLarge(json: string, replace: (large: LargeInteger) => string): string {
  let key = "";
  return json.replace(TOKEN, (token: string, quoted?: string, colon?: string) => {
    if (quoted && colon) key = quoted;
    const size = /^-?\d{16,}$/.test(token) ? Math.abs(Number(token)) : 0;
    return size > Number.MAX_SAFE_INTEGER && size <= 2 ** 63 ? replace({ key, digits: token }) : token;
  });
}

export function largeIntegersIn(json: string): LargeInteger[] {
  const found: LargeInteger[] = [];
  if (/\d{16}/.test(json)) replaceLarge(json, (large) => (found.push(large), ""));
  return found;
}

/**
 * Reading an object rounds its integers beyond 2^53. This gives each one in `json` the digits that the stored object
 * has for it, so that sending back what was read changes nothing.
 */
export function withExactIntegers(json: string, stored: string, warn: (message: string) => void): string {
  const known = new Map<number, LargeInteger[]>();
  for (const large of largeIntegersIn(stored)) {
    const rounded = Number(large.digits);
    known.set(rounded, [...(known.get(rounded) ?? []), large]);
  }
  return replaceLarge(json, ({ key, digits }) => {
    const alike = known.get(Number(digits)) ?? [];
    const atKey = alike.filter((large) => large.key === key);
    const [exact, rival] = new Set((atKey.length > 0 ? atKey : alike).map((large) => large.digits));
    if (rival) {
      const way = "Use patch, and leave that field out.";
      throw new UnsentError(`Cannot send ${key}: as a number, it could be the stored ${exact} or ${rival}. ${way}`);
    }
    if (!exact) warn(`${key} is sent as ${digits}, which may be rounded: a number is exact only up to 2^53.`);
    else if (atKey.length === 0 && key !== '"value"')
      warn(`${key} is sent as ${exact}, which another field holds and which a number cannot tell from ${digits}.`);
    return exact ?? digits;
  });
}
