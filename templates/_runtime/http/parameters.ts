import { own, type Table } from "./operation.js";
import { asItIs, contentOf, expand, keeping, pairsOf, urlEncoded, type Encodings } from "./styles.js";
import { isPresent, membersOf, refuse } from "./values.js";

// Each of these takes the encodings that differ from the default of its place, and gives a member of an `Operation`.

export function inPath(encodings: Encodings): (name: string, value: unknown) => string {
  return (name, value) => {
    const encoding = own(encodings, name) ?? {};
    return expand(name, value, encoding, encoding.allowReserved ? keeping(":@$&+,;=") : encodeURIComponent);
  };
}

export function inQuery(encodings: Encodings): (values: unknown) => string {
  return (values) => urlEncoded(membersOf(values), (name) => own(encodings, name) ?? {});
}

/** The whole query string is one value of this media type. */
export function asQueryString(mediaType: string): (value: unknown) => string {
  return (value) => (isPresent(value) ? encodeURIComponent(contentOf(value, mediaType)) : "");
}

export function inHeaders(encodings?: Encodings): (values: unknown) => Table<string> {
  return (values) =>
    Object.fromEntries(
      membersOf(values).map(([name, value]) => {
        const encoding = own(encodings, name) ?? {};
        const text = expand(name, value, encoding, asItIs);
        if (/[\0\r\n]/.test(text)) refuse(`the header "${name}" holds a line break or a null`);
        if (encoding.contentType !== undefined) return [name, asAscii(text)];
        if (/[\u0100-\uffff]/.test(text)) refuse(`the header "${name}" holds a character outside Latin-1`);
        return [name, text];
      }),
    );
}

/** A header cannot hold most characters, but JSON can spell them. */
function asAscii(json: string): string {
  return json.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function inCookies(encodings?: Encodings): (values: unknown) => string {
  const cookiesOf = ([name, value]: [string, unknown]): string[] => {
    const encoding = own(encodings, name) ?? {};
    const escape = encoding.allowReserved ? keeping(":/?#[]@$&+=") : encodeURIComponent;
    const pairs = pairsOf(name, value, encoding, encoding.style === "cookie" ? asItIs : escape);
    const cookies = pairs.map((pair) => pair.join("="));
    if (cookies.some((cookie) => /[\0\r\n;]/.test(cookie)))
      refuse(`the cookie "${name}" holds a semicolon, a line break or a null`);
    return cookies;
  };
  return (values) => membersOf(values).flatMap(cookiesOf).join("; ");
}
