import { BAD_ESCAPE, isUri, parseUrl, type UrlParts } from "../../formats/uri.js";
import { cut, toUtf8 } from "../../../text.js";
import { chargeCopy } from "../cost.js";
import { asInstance, asString, Boxed, fail, type CelMap, type Value } from "../value.js";

class Url extends Boxed {
  readonly type = "kubernetes.URL";
  readonly source: string;
  readonly parts: UrlParts;

  constructor(source: string, parts: UrlParts) {
    super();
    this.source = parts.scheme + source.slice(parts.scheme.length);
    this.parts = parts;
  }

  equals(other: Value): boolean {
    return other instanceof Url && other.source === this.source;
  }
}

function partsOf(value: Value): UrlParts {
  const { source, parts } = asInstance(value, Url);
  chargeCopy(source.length);
  return parts;
}

function unescape(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.split("%").slice(1), (hex) => parseInt(hex, 16))),
  );
}

export function isURL(text: Value): boolean {
  chargeCopy(asString(text).length);
  return isUri(asString(text));
}

export function url(value: Value): Value {
  const text = asString(value);
  const parts = parseUrl(text, !isURL(text));
  if (typeof parts !== "string") return new Url(text, parts);
  return fail(`URL parse error during conversion from string: parse ${JSON.stringify(text)}: ${parts}`);
}

export const getScheme = (value: Value): string => partsOf(value).scheme;
export const getHost = (value: Value): string => unescape(partsOf(value).host);
export const getHostname = (value: Value): string =>
  getHost(value)
    .replace(/:\d*$/, "")
    .replace(/^\[(.*)\]$/, "$1");
export const getPort = (value: Value): string => /:(\d*)$/.exec(getHost(value))?.[1] ?? "";

/** The path as it was written if that is well escaped, and otherwise escaped anew. */
export function getEscapedPath(value: Value): string {
  const { path } = partsOf(value);
  if (/^[\w.~!$&'()*+,;=:@[\]%/-]*$/.test(path)) return path;
  return unescape(path).replace(/[^\w.~$&+,/:;=@-]+/g, (run) =>
    Array.from(toUtf8(run), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join(""),
  );
}

export function getQuery(value: Value): CelMap {
  const query = new Map<string, string[]>();
  for (const pair of partsOf(value).query.split("&")) {
    if (!pair || pair.includes(";") || BAD_ESCAPE.test(pair)) continue;
    const [key, item = ""] = cut(pair.replaceAll("+", " "), "=");
    const items = query.get(unescape(key)) ?? [];
    query.set(unescape(key), items);
    items.push(unescape(item));
  }
  return query;
}
