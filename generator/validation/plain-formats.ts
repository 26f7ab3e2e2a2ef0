import type { Entries } from "./term.js";

const TESTS = new Map([
  ["base64", "isByte"],
  ["byte", "isByte"],
  ["date", "isDate"],
  ["date-time", "isDateTime"],
  ["duration", "isDuration"],
  ["email", "isEmail"],
  ["hostname", "isHostname"],
  ["ipv4", "isIpv4"],
  ["ipv6", "isIpv6"],
  ["iri", "isIri"],
  ["iri-reference", "isIriReference"],
  ["json-pointer", "isJsonPointer"],
  ["regex", "isRegex"],
  ["relative-json-pointer", "isRelativeJsonPointer"],
  ["time", "isTime"],
  ["uri", "isUri"],
  ["uri-reference", "isUriReference"],
  ["uri-template", "isUriTemplate"],
  ["uuid", "isUuid"],
]);

/** These say how to store or show a value, or repeat its type, and rule none out. */
const ASKS_NOTHING = /^(|binary|boolean|commonmark|double|float|html|integer|number|string|text)$/;

/** What a format adds to a shape of this kind of type, or `undefined` for one that `validate()` does not know. */
export function formatEntries(format: string, kind: string): Entries | undefined {
  const name = TESTS.get(format);
  if (name) return [["format", [format, { runtime: { module: "plain/formats", name } }]]];
  if (format === "password") return [["secret", true]];
  if (/^u?int(8|16|32|64)$/.test(format)) return kind === "string" ? undefined : [["range", format]];
  return ASKS_NOTHING.test(format) ? [] : undefined;
}
