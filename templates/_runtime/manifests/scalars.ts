// kubectl reads YAML 1.1 as Go's yaml.v2 does, and then turns it into JSON. So there are no dates, and `=` is text.

export const TAG = "tag:yaml.org,2002:";

const NULL = /^(~|null|Null|NULL|)$/;
const TRUE = /^(y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/;
const FALSE = /^(n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/;
const NOT_FINITE = /^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/;
const NUMERAL = /^[-+.\d][-+.\d_a-finox]*$/i;
const SMALL_INTEGER = /^[1-9]\d{0,14}$/;
const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|0|[1-9]\d*)$/i;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const LEADING_POINT = /^\.\d+(_\d+)*(e[-+]?\d+(_\d+)*)?$/i;

/** Signs, the point and digits come before every letter. This spares nearly all text a pattern. */
function mayBeNumber(text: string): boolean {
  return text.charCodeAt(0) <= 0x39 && NUMERAL.test(text);
}

function toInteger(text: string): number | undefined {
  if (!mayBeNumber(text)) return undefined;
  if (SMALL_INTEGER.test(text)) return Number(text);
  const [, sign, digits] = INTEGER.exec(text.replaceAll("_", "")) ?? [];
  if (digits === undefined || digits.length > 100) return undefined;
  const size = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  // What fits neither an int64 nor, unsigned, a uint64 is tried as a float instead.
  const largest = sign === "-" ? 2n ** 63n : sign === "+" ? 2n ** 63n - 1n : 2n ** 64n - 1n;
  return size > largest ? undefined : Number(sign === "-" ? -size : size);
}

function toFloat(text: string): number | undefined {
  if (!mayBeNumber(text)) return undefined;
  if (NOT_FINITE.test(text)) return Number(text.replace(/\.inf/i, "Infinity"));
  const digits = text.replaceAll("_", "");
  const isFloat = text.startsWith(".") ? LEADING_POINT.test(text) : FLOAT.test(digits);
  return isFloat && Number.isFinite(Number(digits)) ? Number(digits) : undefined;
}

type Scalar = null | boolean | number | string;

/** How text is read under each tag, which gives `undefined` if it does not fit. Plain text gets the first that fits. */
export const IMPLICIT_TAGS: Readonly<Record<string, (text: string) => Scalar | undefined>> = {
  null: (text) => (text.length < 5 && NULL.test(text) ? null : undefined),
  bool: (text) => (text.length > 5 ? undefined : TRUE.test(text) ? true : FALSE.test(text) ? false : undefined),
  int: toInteger,
  float: toFloat,
  merge: (text) => (text === "<<" ? text : undefined),
};

/** The tag that text without quotes has, unless it is a string. */
export function implicitTag(text: string): string | undefined {
  return Object.keys(IMPLICIT_TAGS).find((name) => IMPLICIT_TAGS[name]?.(text) !== undefined);
}

/** The text that `!!binary` stands for. */
export function fromBinary(base64: string): string | undefined {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)));
  } catch {
    return undefined;
  }
}

/** A float that is a key is spelled as Go prints a float32. */
export function floatKey(value: number): string {
  const single = Math.fround(value);
  if (!Number.isFinite(single)) return Number.isNaN(single) ? ".nan" : single > 0 ? ".inf" : "-.inf";
  if (Object.is(single, -0)) return "-0";
  let digits = 1;
  while (Math.fround(Number(single.toPrecision(digits))) !== single) digits++;
  const shortest = Number(single.toPrecision(digits));
  const plain = shortest === 0 || (Math.abs(shortest) >= 1e-4 && Math.abs(shortest) < 1e6);
  return plain ? String(shortest) : shortest.toExponential().replace(/(?<=e[-+])\d$/, "0$&");
}
