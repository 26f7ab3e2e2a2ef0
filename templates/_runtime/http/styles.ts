import { isJson, type Table } from "./operation.js";
import { exploded } from "./url.js";
import { isRecord, itemsOf, jsonOf, listOf, membersOf, textOf } from "./values.js";

/** How one parameter, or one field of a form, is written. What is left out is OpenAPI's default for its place. */
export interface Encoding {
  readonly style?: string;
  readonly explode?: boolean;
  readonly allowReserved?: boolean;
  /** The value is written whole as this media type, and not by a style. */
  readonly contentType?: string;
}

export type Encodings = Table<Encoding>;

export type Escape = (text: string) => string;
export type Pair = readonly [name: string, value: string];

export const asItIs: Escape = (text) => text;

/** `allowReserved` keeps escapes, and the reserved characters that would neither end the value nor change it. */
export function keeping(reserved: string): Escape {
  const escape = (char: string): string => (reserved.includes(char) ? char : encodeURIComponent(char));
  return (text) => text.replace(/%(?![\da-f]{2})|[^%]/giu, escape);
}

const DELIMITERS: Table<string> = {
  spaceDelimited: " ",
  pipeDelimited: "|",
  tabDelimited: "\t",
};

/** A value that is written whole as a media type. */
export function contentOf(value: unknown, contentType: string): string {
  return isJson(contentType) ? jsonOf(value) : textOf(value);
}

/** The names and values that stand for one value in a query, a cookie or a form, both escaped. */
export function pairsOf(name: string, value: unknown, encoding: Encoding, escape: Escape): Pair[] {
  const { style = "form", explode = style === "form" || style === "cookie", contentType } = encoding;
  // A name such as `ids[]` is escaped in full, whatever its value may keep.
  const escapeName = escape === asItIs ? asItIs : encodeURIComponent;
  const pair = (key: string, member: unknown): Pair => [escapeName(key), escape(textOf(member))];
  if (contentType !== undefined) return [pair(name, contentOf(value, contentType))];
  if (style === "deepObject") return bracketed(name, value).map(([key, leaf]) => pair(key, leaf));
  if (!explode) return itemsOf(value).length > 0 ? [[escapeName(name), joined(value, encoding, escape)]] : [];
  return exploded(name, value).map(([key, item]) => pair(key, item));
}

/** A query string, or the body of a form. */
export function urlEncoded(
  members: readonly [string, unknown][],
  encodingOf: (name: string, value: unknown) => Encoding,
): string {
  const pairs = members.flatMap(([name, value]) => {
    const encoding = encodingOf(name, value);
    return pairsOf(name, value, encoding, encoding.allowReserved ? keeping(":/?[]@$,;=") : encodeURIComponent);
  });
  return pairs.map((pair) => pair.join("=")).join("&");
}

/** One value as it stands in a path or a header. */
export function expand(name: string, value: unknown, encoding: Encoding, escape: Escape): string {
  const { style, explode = false, contentType } = encoding;
  if (contentType !== undefined) return escape(contentOf(value, contentType));
  if (style === "matrix") {
    const pairs = pairsOf(name, value, { explode }, escape);
    return pairs.map(([key, text]) => (text ? `;${key}=${text}` : `;${key}`)).join("");
  }
  const prefix = style === "label" ? "." : "";
  if (!explode) return prefix + joined(value, encoding, escape);
  const items = isRecord(value)
    ? membersOf(value).map(([key, member]) => `${escape(key)}=${escape(textOf(member))}`)
    : listOf(value).map((item) => escape(textOf(item)));
  return prefix + items.join(prefix || ",");
}

function joined(value: unknown, { style }: Encoding, escape: Escape): string {
  const delimiter = style && DELIMITERS[style];
  return itemsOf(value)
    .map((item) => escape(textOf(item)))
    .join(delimiter ? escape(delimiter) : ",");
}

/** OpenAPI defines one level. Servers that take more read `a[b][0]`, as Stripe's, Rails and `qs` do. */
function bracketed(name: string, value: unknown): [string, unknown][] {
  if (!isRecord(value) && !Array.isArray(value)) return [[name, value]];
  return membersOf(value).flatMap(([key, member]) => bracketed(`${name}[${key}]`, member));
}
