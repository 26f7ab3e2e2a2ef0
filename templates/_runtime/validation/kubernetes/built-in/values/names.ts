import * as names from "../../names.js";
import { byteLength } from "../../../text.js";
import { eachValue, ofKey, unnamed, type Check, type Rule } from "../engine/rule.js";
import { invalid, missing, tooLong } from "../engine/verdicts.js";

const MAX_ANNOTATION_BYTES = 262_144;
const ENDS = "with a letter or a digit at each end";

export const isSubdomain = (text: string): boolean => names.dnsSubdomain(text).length === 0;
export const isQualifiedName = (text: string): boolean => names.qualifiedName(text).length === 0;

export const dnsLabel: Check = ({ text }) =>
  names.dnsLabel(text).length > 0 && invalid(`use 1 to 63 of a-z, 0-9 and "-", ${ENDS}`);

export const dns1035Label: Check = ({ text }) =>
  names.dns1035Label(text).length > 0 &&
  invalid('use 1 to 63 of a-z, 0-9 and "-", with a letter first and a letter or a digit last');

export const subdomain: Check = ({ text }) =>
  !isSubdomain(text) && invalid(`use 1 to 253 of a-z, 0-9, "-" and ".", ${ENDS} and around each dot`);

export const serviceName: Check = ({ run }) => (run.release >= 36 ? dnsLabel : dns1035Label);

export const qualifiedName: Check = ({ text }) =>
  !isQualifiedName(text) &&
  invalid(`use 1 to 63 letters, digits, "-", "_" and ".", ${ENDS}, after an optional prefix such as "example.com/"`);

export const labelValue: Check = ({ text }) =>
  names.labelValue(text).length > 0 && invalid(`use up to 63 letters, digits, "-", "_" and ".", ${ENDS}`);

export const pathSegment: Check = ({ text }) =>
  names.pathSegment(text).length > 0 && invalid('may not be "." or "..", or contain "/" or "%"');

/** A key of a ConfigMap or a Secret, which may become a file's name. */
export const dataKey: Check = ({ text }) =>
  !/^(?!\.$|\.\.)[-.\w]{1,253}$/.test(text) &&
  invalid('use 1 to 253 letters, digits, "-", "_" and ".", but not "." alone or ".." at the start');

/** The name of a controller, such as `example.com/controller`. */
export const domainPath: Check = ({ text }) => {
  const [, domain = ""] = /^([^/]+)\/[-\w/.~%!$&'()*+,;=:]+$/.exec(text) ?? [];
  return text ? !isSubdomain(domain) && invalid('use a domain and a path, as in "example.com/name"') : missing();
};

/** The rules for a name in which case does not matter. */
export function inAnyCase(syntax: Check): Check {
  return (field) => syntax(field.holding(field.text.toLowerCase()));
}

export const labels: Check = () => eachValue(unnamed(ofKey(qualifiedName), labelValue));

export const annotations: Check = ({ entries }) => [
  eachValue(unnamed(ofKey(inAnyCase(qualifiedName)))),
  entries.reduce((size, { key, text }) => size + byteLength(key + text), 0) > MAX_ANNOTATION_BYTES &&
    tooLong(MAX_ANNOTATION_BYTES),
];

export function matching(pattern: RegExp, detail: string): Rule {
  return ({ text }) => !pattern.test(text) && invalid(detail);
}

export const noBacksteps: Check = ({ text }) => text.split("/").includes("..") && invalid('may not contain ".."');

/** A path that stays below the folder that it starts from. */
export const descendingPath: Check = ({ text }) => [text.startsWith("/") && invalid("must be relative"), noBacksteps];

export const finalizer: Check = ({ text }) =>
  names.isQualifiedFinalizer(text) ? qualifiedName : invalid('needs a domain, as in "example.com/name"');
