import { isBase64 } from "../../formats/base64.js";
import { isUuid } from "../../formats/identifiers.js";
import { isDate, isDateTime } from "../../formats/time.js";
import { parseUrl } from "../../formats/uri.js";
import {
  asPrefix,
  dns1035Label,
  dnsLabel,
  dnsSubdomain,
  labelValue,
  qualifiedName,
  type NameCheck,
} from "../../names.js";
import { chargeScan } from "../cost.js";
import { asInstance, asString, Boxed, Optional, type Value } from "../value.js";

class NamedFormat extends Boxed {
  readonly type = "kubernetes.NamedFormat";
  readonly name: string;
  readonly check: NameCheck;

  constructor(name: string, check: NameCheck) {
    super();
    this.name = name;
    this.check = check;
  }

  equals(other: Value): boolean {
    return other instanceof NamedFormat && other.name === this.name;
  }
}

function uriProblems(text: string): string[] {
  const parts = parseUrl(text, true);
  return typeof parts === "string" ? [`parse ${JSON.stringify(text)}: ${parts}`] : [];
}

function checkNamed(name: string): NameCheck | undefined {
  const unless =
    (test: (text: string) => boolean, problem: string): NameCheck =>
    (text) =>
      test(text) ? [] : [problem];
  switch (name) {
    case "dns1123Label":
      return dnsLabel;
    case "dns1123Subdomain":
      return dnsSubdomain;
    case "dns1035Label":
      return dns1035Label;
    case "dns1123LabelPrefix":
      return asPrefix(dnsLabel);
    case "dns1123SubdomainPrefix":
      return asPrefix(dnsSubdomain);
    case "dns1035LabelPrefix":
      return asPrefix(dns1035Label);
    case "qualifiedName":
      return qualifiedName;
    case "labelValue":
      return labelValue;
    case "uri":
      return uriProblems;
    case "uuid":
      return unless(isUuid, "does not match the UUID format");
    case "byte":
      return unless(isBase64, "invalid base64");
    case "date":
      return unless(isDate, "invalid date");
    case "datetime":
      return unless(isDateTime, "invalid datetime");
    default:
      return undefined;
  }
}

/** `format.named(name)`. */
export function namedFormat(name: Value): Optional {
  const check = checkNamed(asString(name));
  return new Optional(check && new NamedFormat(asString(name), check));
}

/** What is wrong with the text, or none. */
export function validateFormat(format: Value, text: Value): Optional {
  chargeScan(asString(text).length);
  const problems = asInstance(format, NamedFormat).check(asString(text));
  return new Optional(problems.length > 0 ? problems : undefined);
}
