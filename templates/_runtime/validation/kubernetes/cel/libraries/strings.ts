import { codePointCount, trimSpace } from "../../../text.js";
import { chargeCopy, chargeScan } from "../cost.js";
import { equals } from "../equality.js";
import { asInt, asList, asString, fail, isList, type List, type Value } from "../value.js";

function scanned(value: Value): string {
  const text = asString(value);
  chargeScan(text.length);
  return text;
}

/** An index into code points, which may be just past the last. */
function position(index: Value, chars: readonly string[]): number {
  const at = asInt(index);
  return at >= 0 && at <= chars.length ? Number(at) : fail(`index out of range: ${at}`);
}

export const contains = (text: Value, part: Value): boolean => scanned(text).includes(asString(part));
export const startsWith = (text: Value, part: Value): boolean => asString(text).startsWith(scanned(part));
export const endsWith = (text: Value, part: Value): boolean => asString(text).endsWith(scanned(part));
export const lowerAscii = (text: Value): string => scanned(text).replace(/[A-Z]+/g, (run) => run.toLowerCase());
export const upperAscii = (text: Value): string => scanned(text).replace(/[a-z]+/g, (run) => run.toUpperCase());
export const trim = (text: Value): string => trimSpace(scanned(text));

export function charAt(text: Value, index: Value): string {
  chargeCopy(asString(text).length);
  const chars = [...asString(text)];
  return chars[position(index, chars)] ?? "";
}

export function substring(text: Value, start: Value, end?: Value): string {
  const chars = [...scanned(text)];
  const [from, to] = [position(start, chars), end === undefined ? chars.length : position(end, chars)];
  return from <= to ? chars.slice(from, to).join("") : fail(`invalid substring range. start: ${from}, end: ${to}`);
}

function search(method: "indexOf" | "lastIndexOf", holder: Value, part: Value, offset?: Value): bigint {
  if (isList(holder)) {
    chargeScan(holder.length);
    return BigInt(holder.map((item) => equals(item, part))[method](true));
  }
  const text = scanned(holder);
  const chars = [...text];
  let from: number | undefined;
  if (offset !== undefined) {
    const at = asInt(offset);
    if (at < 0) fail(`index out of range: ${at}`);
    if (at >= chars.length) return part === "" ? at : -1n;
    from = chars.slice(0, Number(at)).join("").length;
  }
  const found = text[method](asString(part), from);
  return BigInt(found < 0 ? found : codePointCount(text.slice(0, found)));
}

/** In a string or a list. */
export const indexOf = (holder: Value, part: Value, offset?: Value): bigint => search("indexOf", holder, part, offset);
export const lastIndexOf = (holder: Value, part: Value, offset?: Value): bigint =>
  search("lastIndexOf", holder, part, offset);

/** With a `limit` that is not negative, the last part is the rest of the text. */
export function split(text: Value, separator: Value, limit: Value = -1n): List {
  const [between, most] = [asString(separator), Number(asInt(limit))];
  const parts = between === "" ? [...scanned(text)] : scanned(text).split(between);
  if (most < 0 || parts.length <= most) return parts;
  return most === 0 ? [] : [...parts.slice(0, most - 1), parts.slice(most - 1).join(between)];
}

export function replace(text: Value, old: Value, replacement: Value, limit: Value = -1n): string {
  const [sought, most] = [asString(old), Number(asInt(limit))];
  const parts = sought === "" ? ["", ...scanned(text), ""] : scanned(text).split(sought);
  const replaced = parts.splice(0, most < 0 ? parts.length : most + 1);
  return [join(replaced, replacement), ...parts].join(sought);
}

export function join(list: Value, separator: Value = ""): string {
  const [parts, between] = [asList(list).map(asString), asString(separator)];
  chargeCopy(parts.reduce((length, part) => length + part.length + between.length + 1, 0));
  return parts.join(between);
}

export function quote(text: Value): string {
  const escaped = [...scanned(text)].map((char) => {
    const at = '\x07\b\f\n\r\t\v\\"'.indexOf(char);
    return at < 0 ? char : `\\${'abfnrtv\\"'.charAt(at)}`;
  });
  return `"${escaped.join("")}"`;
}
