import { FAILSAFE_SCHEMA, type Schema, Type } from "js-yaml";

// kubectl reads YAML 1.1 as Go's yaml.v2 does, and then turns it into JSON. So there are no dates, and `=` is text.

export const TAG = "tag:yaml.org,2002:";

const NULL = /^(~|null|Null|NULL|)$/;
const TRUE = /^(y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/;
const FALSE = /^(n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/;
const NOT_FINITE = /^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/;
const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|0|[1-9]\d*)$/i;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const LEADING_POINT = /^\.\d+(_\d+)*(e[-+]?\d+(_\d+)*)?$/i;

function toInteger(text: string): number | undefined {
  if (!/^[-+\d]/.test(text)) return undefined;
  const [, sign, digits] = INTEGER.exec(text.replaceAll("_", "")) ?? [];
  if (digits === undefined || digits.length > 100) return undefined;
  const size = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  // What fits neither an int64 nor, unsigned, a uint64 is tried as a float instead.
  const largest = sign === "-" ? 2n ** 63n : sign === "+" ? 2n ** 63n - 1n : 2n ** 64n - 1n;
  return size > largest ? undefined : Number(sign === "-" ? -size : size);
}

function toFloat(text: string): number | undefined {
  if (!/^[-+.\d]/.test(text)) return undefined;
  if (NOT_FINITE.test(text)) return Number(text.replace(/\.inf/i, "Infinity"));
  const digits = text.replaceAll("_", "");
  const isFloat = text.startsWith(".") ? LEADING_POINT.test(text) : FLOAT.test(digits);
  return isFloat && Number.isFinite(Number(digits)) ? Number(digits) : undefined;
}

function scalar(name: string, read: (text: string) => unknown): Type {
  return new Type(TAG + name, {
    kind: "scalar",
    resolve: (text: string | null) => read(text ?? "") !== undefined,
    construct: (text: string | null) => read(text ?? ""),
  });
}

export const KUBECTL_SCHEMA: Schema = FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar("null", (text) => (text.length < 5 && NULL.test(text) ? null : undefined)),
    scalar("bool", (text) =>
      text.length > 5 ? undefined : TRUE.test(text) ? true : FALSE.test(text) ? false : undefined,
    ),
    scalar("int", toInteger),
    scalar("float", toFloat),
    scalar("merge", (text) => (text === "<<" ? text : undefined)),
  ],
  explicit: [
    scalar("binary", (text) => Buffer.from(text, "base64").toString()),
    // Any other tag is ignored.
    ...(["scalar", "sequence", "mapping"] as const).map((kind) => new Type("", { kind, multi: true })),
  ],
});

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
