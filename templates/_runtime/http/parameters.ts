import { own, type Encoding, type Encodings, type Operation } from "./operation.js";
import { asItIs, contentOf, expand, keepingReserved, pairsOf, type Pair } from "./styles.js";
import { isPresent, membersOf, plain } from "./values.js";

const VARIABLE = /\{([^{}]+)\}/g;

/** A URL parser resolves `.` and `..` even when they are escaped, and servers drop an empty segment. */
const LEAVES_ITS_PLACE = /^(?:\.|%2e){0,2}$/i;

function refuse({ method, path }: Operation, problem: string): never {
  throw new TypeError(`${method} ${path}: ${problem}`);
}

/** Some documents tell operations on one path apart by a query or a fragment in its key. */
function splitPath({ path }: Operation): { pathname: string; query: string } {
  const [, pathname = "", query = ""] = /^((?:\{[^{}]*\}|[^?#])*)\??([^#]*)/.exec(path) ?? [];
  // Without its leading slash, a variable would run on into the base URL's host.
  return { pathname: pathname.replace(/^(?=[^/])/, "/"), query };
}

function fillIn(template: string, operation: Operation, values: Readonly<Record<string, unknown>>): string {
  return template.replace(VARIABLE, (_, name: string) => {
    const value = plain(own(values, name));
    if (!isPresent(value)) refuse(operation, `the path parameter "${name}" is missing`);
    const text = expand(name, value, own(operation.parameters?.path, name) ?? {}, encodeURIComponent);
    return text || refuse(operation, `the path parameter "${name}" is empty`);
  });
}

export function pathOf(operation: Operation, values: Readonly<Record<string, unknown>>): string {
  const segments = splitPath(operation).pathname.split(/\/(?![^{]*\})/);
  return segments
    .map((template) => {
      const segment = fillIn(template, operation, values);
      if (segment === template || !LEAVES_ITS_PLACE.test(segment)) return segment;
      return refuse(operation, `${template} would be "${segment}", which leads to another endpoint`);
    })
    .join("/");
}

export function queryOf(operation: Operation, values: unknown, path: Readonly<Record<string, unknown>>): string {
  const { parameters, queryString } = operation;
  const given =
    queryString !== undefined && isPresent(values)
      ? encodeURIComponent(contentOf(plain(values), queryString))
      : urlEncoded(plain(values), (name) => own(parameters?.query, name) ?? {});
  return [fillIn(splitPath(operation).query, operation, path), given].filter(Boolean).join("&");
}

export function urlEncoded(values: unknown, encodingOf: (name: string, value: unknown) => Encoding): string {
  const pairs = membersOf(values).flatMap(([name, value]) => {
    const encoding = encodingOf(name, value);
    return pairsOf(name, value, encoding, encoding.allowReserved ? keepingReserved : encodeURIComponent);
  });
  return pairs.map((pair) => pair.join("=")).join("&");
}

export function headersOf(operation: Operation, values: unknown): Record<string, string> {
  const headers = membersOf(plain(values)).map(([name, value]): Pair => {
    const encoding = own(operation.parameters?.header, name) ?? {};
    const text = expand(name, value, encoding, asItIs);
    if (/[\0\r\n]/.test(text)) refuse(operation, `the header "${name}" holds a line break or a null`);
    return [name, encoding.contentType === undefined ? text : asAscii(text)];
  });
  return Object.fromEntries(headers);
}

/** A header cannot hold most characters, but JSON can spell them. */
function asAscii(json: string): string {
  return json.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function cookiesOf(operation: Operation, values: unknown): string[] {
  const encodings: Encodings | undefined = operation.parameters?.cookie;
  return membersOf(plain(values)).flatMap(([name, value]) => {
    const encoding = own(encodings, name) ?? {};
    const pairs = pairsOf(name, value, encoding, encoding.style === "cookie" ? asItIs : encodeURIComponent);
    const cookies = pairs.map((pair) => pair.join("="));
    if (cookies.some((cookie) => /[\0\r\n;]/.test(cookie)))
      refuse(operation, `the cookie "${name}" holds a semicolon, a line break or a null`);
    return cookies;
  });
}
