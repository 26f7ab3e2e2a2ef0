import type { Range } from "../../templates/_runtime/validation/kubernetes/range.js";
import type { Dialect } from "../graph/decl.js";
import type { RuntimeName } from "./term.js";

const test = (module: string, name: string): RuntimeName => ({ module: `kubernetes/formats/${module}`, name });

/** By name without dashes, as the server looks them up. It ignores any other name. */
const CUSTOM = new Map([
  ["bsonobjectid", test("identifiers", "isBsonObjectId")],
  ["byte", test("base64", "isBase64")],
  ["cidr", test("network", "isCidr")],
  ["creditcard", test("identifiers", "isCreditCard")],
  ["date", test("time", "isDate")],
  ["datetime", test("time", "isDateTime")],
  ["duration", test("duration", "isDuration")],
  ["email", test("email", "isEmail")],
  ["hexcolor", test("identifiers", "isHexColor")],
  ["hostname", test("network", "isHostname")],
  ["ipv4", test("network", "isIpv4")],
  ["ipv6", test("network", "isIpv6")],
  ["isbn", test("identifiers", "isIsbn")],
  ["isbn10", test("identifiers", "isIsbn10")],
  ["isbn13", test("identifiers", "isIsbn13")],
  ["mac", test("network", "isMac")],
  ["password", test("identifiers", "isPassword")],
  ["rgbcolor", test("identifiers", "isRgbColor")],
  ["ssn", test("identifiers", "isSsn")],
  ["uri", test("uri", "isUri")],
  ["uuid", test("identifiers", "isUuid")],
  ["uuid3", test("identifiers", "isUuid3")],
  ["uuid4", test("identifiers", "isUuid4")],
  ["uuid5", test("identifiers", "isUuid5")],
]);

const CUSTOM_FROM_1_35 = new Map([
  ["k8slongname", test("identifiers", "isLongName")],
  ["k8sshortname", test("identifiers", "isShortName")],
]);

/** The Go types that refuse some strings. */
const BUILT_IN = new Map([
  ["byte", test("base64", "isBytes")],
  ["date-time", test("time", "isTime")],
  ["date-time-micro", test("time", "isMicroTime")],
  ["quantity", test("quantity", "isQuantity")],
]);

/** The function that checks a string's format in release 1.`minor`, if that release checks it. */
export function formatTest(format: string, dialect: Dialect, minor: number): RuntimeName | undefined {
  if (dialect === "built-in") return BUILT_IN.get(format);
  const name = format.replaceAll("-", "");
  return CUSTOM.get(name) ?? (dialect === "custom" && minor >= 35 ? CUSTOM_FROM_1_35.get(name) : undefined);
}

/** The range that a format holds a number to. */
export function numberRange(format: string, kind: string, dialect: Dialect, minor: number): Range | undefined {
  if (dialect === "built-in") return format === "int32" ? format : undefined;
  const applies = (format === "int32" && kind === "integer") || (format === "float" && kind === "number");
  return applies && dialect === "custom" && minor >= 36 ? format : undefined;
}
