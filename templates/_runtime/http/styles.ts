import { isJson, type Encoding } from "./operation.js";
import { isPresent, isRecord, membersOf, textOf } from "./values.js";

export type Escape = (text: string) => string;
export type Pair = readonly [name: string, value: string];

export const asItIs: Escape = (text) => text;

/** `allowReserved` keeps reserved characters and escapes, but for the three that would end the value or change it. */
export const keepingReserved: Escape = (text) =>
  text.replace(/%(?![\da-f]{2})|[^%:/?[\]@$,;=]+/gi, (run) => encodeURIComponent(run));

const DELIMITERS: Partial<Record<NonNullable<Encoding["style"]>, string>> = {
  spaceDelimited: " ",
  pipeDelimited: "|",
  tabDelimited: "\t",
};

/** A value that is written whole as a media type. */
export function contentOf(value: unknown, contentType: string): string {
  return isJson(contentType) ? JSON.stringify(value) : textOf(value);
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
  if (isRecord(value))
    return membersOf(value).flatMap(([key, member]) => listOf(member).map((item) => pair(key, item)));
  return listOf(value).map((item) => pair(name, item));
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

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value.filter(isPresent) : [value];
}

function itemsOf(value: unknown): unknown[] {
  return isRecord(value) ? membersOf(value).flat() : listOf(value);
}

/** OpenAPI defines one level. Servers that take more read `a[b][0]`, as Stripe's, Rails and `qs` do. */
function bracketed(name: string, value: unknown): [string, unknown][] {
  if (!isRecord(value) && !Array.isArray(value)) return [[name, value]];
  return membersOf(value).flatMap(([key, member]) => bracketed(`${name}[${key}]`, member));
}
