const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const DATE = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])$/;
const TIME = /^(?:[01]\d|2[0-3]):[0-5]\d:(?:[0-5]\d|60)(?:\.\d+)?(?:z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/i;
const DATE_TIME = /* @__PURE__ */ (() => new RegExp(`${DATE.source.slice(0, -1)}[t ]${TIME.source.slice(1)}`, "i"))();

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
}

/** Of a text that starts with `YYYY-MM-DD`. */
function isRealDay(text: string): boolean {
  const [year, month] = [twoDigits(text, 0) * 100 + twoDigits(text, 2), twoDigits(text, 5)];
  const hasLeapDay = month === 2 && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return twoDigits(text, 8) <= (hasLeapDay ? 29 : (DAYS_IN_MONTH[month - 1] ?? 0));
}

/** Of a time that starts at `at`. Only the last minute of a day in UTC can have a leap second. */
function isRealSecond(text: string, at: number): boolean {
  if (twoDigits(text, at + 6) < 60) return true;
  const minutes = (from: number): number => twoDigits(text, from) * 60 + twoDigits(text, from + 3);
  const offset = /z$/i.test(text) ? 0 : minutes(text.length - 5) * (text.at(-6) === "-" ? -1 : 1);
  return (minutes(at) - offset + 1) % (24 * 60) === 0;
}

export function isDate(text: string): boolean {
  return DATE.test(text) && isRealDay(text);
}

export function isTime(text: string): boolean {
  return TIME.test(text) && isRealSecond(text, 0);
}

/** RFC 3339, which lets a space stand for the `T`. */
export function isDateTime(text: string): boolean {
  return DATE_TIME.test(text) && isRealDay(text) && isRealSecond(text, 11);
}

/** ISO 8601, such as `P1DT12H` or `PT0.5S`. */
export function isDuration(text: string): boolean {
  return /^P(?:\d+W|(?=.)(?:\d+Y)?(?:\d+M)?(?:\d+D)?(?:T(?=.)(?:\d+H)?(?:\d+M)?(?:\d+(?:\.\d+)?S)?)?)$/.test(text);
}

export function isUuid(text: string): boolean {
  return /^[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}$/i.test(text);
}

export function isHostname(text: string): boolean {
  const fits = text.length <= (text.endsWith(".") ? 254 : 253);
  return fits && /^(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?(?:\.|$))+$/i.test(text);
}

/** An address as people have them: no quotes, no comments, and a host name after the `@`. */
export function isEmail(text: string): boolean {
  const at = text.indexOf("@");
  const isLocalPart = /^(?!\.)[\w!#$%&'*+/=?^`{|}~.-]+(?<!\.)@/.test(text) && !text.includes("..");
  return isLocalPart && !text.endsWith(".") && isHostname(text.slice(at + 1));
}

export function isIpv4(text: string): boolean {
  return /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?!$)|$)){4}$/.test(text);
}

export function isIpv6(text: string): boolean {
  const last = text.slice(text.lastIndexOf(":") + 1);
  const halves = (isIpv4(last) ? `${text.slice(0, -last.length)}0:0` : text).split("::", 3);
  const groups = halves.flatMap((half) => (half ? half.split(":", 9) : []));
  const isComplete = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return isComplete && groups.every((group) => /^[\da-f]{1,4}$/i.test(group));
}

const SCHEME = /^[a-z][a-z\d+.-]*:/i;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;
/** A scheme or no colon in the first segment; then an authority or no `//`; a path and a query; a fragment. */
const URI_REFERENCE =
  /^(?:[a-z][a-z\d+.-]*:|(?![^/?#]*:))(?:\/\/(?:[\w.~!$&'()*+,;=:%-]*@)?(?:\[[\da-f:.]+\]|[\w.~!$&'()*+,;=%-]*)(?::\d*)?(?=[/?#]|$)|(?!\/\/))[\w.~!$&'()*+,;=:@%/?-]*(?:#[\w.~!$&'()*+,;=:@%/?-]*)?$/i;

/** RFC 3986. */
export function isUriReference(text: string): boolean {
  if (!URI_REFERENCE.test(text) || (text.includes("%") && BAD_ESCAPE.test(text))) return false;
  const bracket = text.indexOf("[");
  return bracket < 0 || isIpv6(text.slice(bracket + 1, text.indexOf("]")));
}

export function isUri(text: string): boolean {
  return SCHEME.test(text) && isUriReference(text);
}

/** An IRI is a URI that may hold letters beyond ASCII. */
function asAscii(text: string): string {
  return text.replace(/[\u00a0-\uffff]/g, "~");
}

export function isIri(text: string): boolean {
  return isUri(asAscii(text));
}

export function isIriReference(text: string): boolean {
  return isUriReference(asAscii(text));
}

/** RFC 6570. */
export function isUriTemplate(text: string): boolean {
  const literals = text.replace(/\{[+#./;?&]?([^{}]+)\}/g, (expression, variables: string) =>
    variables.split(",").every((name) => /^[\w%][\w%.]*(?:\*|:[1-9]\d{0,3})?$/.test(name)) ? "" : expression,
  );
  return !/[^!-~\u00a0-\uffff]|["<>\\^`{|}]/.test(literals) && !BAD_ESCAPE.test(text);
}

export function isJsonPointer(text: string): boolean {
  return (text === "" || text.startsWith("/")) && !/~(?![01])/.test(text);
}

export function isRelativeJsonPointer(text: string): boolean {
  const rest = text.replace(/^(?:0|[1-9]\d*)/, "");
  return rest !== text && (rest === "#" || isJsonPointer(rest));
}

export function isRegex(text: string): boolean {
  try {
    return new RegExp(text) instanceof RegExp;
  } catch {
    return false;
  }
}

/** Padded base64, which may be empty or broken into lines. */
export function isByte(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, "");
  return joined.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(joined);
}
