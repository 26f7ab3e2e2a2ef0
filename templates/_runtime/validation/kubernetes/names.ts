import { byteLength } from "../text.js";

/** What is wrong with a name, in the server's words, which a rule can pass on. It is empty for a good name. */
export type NameCheck = (name: string) => readonly string[];

const NONE: readonly string[] = [];

const DNS_LABEL = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/;
const DNS_SUBDOMAIN = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
const DNS_1035_LABEL = /^[a-z]([-a-z0-9]*[a-z0-9])?$/;
const NAME_PART = /^([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]$/;
const LABEL_VALUE = /^(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?$/;

const ENDS = "and must start and end with an alphanumeric character";
const NAME_PART_DEMAND = "consist of alphanumeric characters, '-', '_' or '.'";

function problems(name: string, limit: number, syntax: RegExp, demand: string, examples: readonly string[]): string[] {
  const found = name.length * 3 > limit && byteLength(name) > limit ? [`must be no more than ${limit} characters`] : [];
  if (syntax.test(name)) return found;
  const shown = examples.map((example) => `'${example}', `).join(" or ");
  return [...found, `${demand} (e.g. ${shown}regex used for validation is '${syntax.source.slice(1, -1)}')`];
}

export const dnsLabel: NameCheck = (name) => {
  if (name.length <= 63 && DNS_LABEL.test(name)) return NONE;
  const demand = `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', ${ENDS}`;
  const found = problems(name, 63, DNS_LABEL, demand, ["my-name", "123-abc"]);
  return name.includes(".") && DNS_SUBDOMAIN.test(name) ? [...found.slice(0, -1), "must not contain dots"] : found;
};

export const dnsSubdomain: NameCheck = (name) => {
  if (name.length <= 253 && DNS_SUBDOMAIN.test(name)) return NONE;
  const demand = "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.'";
  return problems(name, 253, DNS_SUBDOMAIN, `${demand}, ${ENDS}`, ["example.com"]);
};

export const dns1035Label: NameCheck = (name) => {
  const demand =
    "a DNS-1035 label must consist of lower case alphanumeric characters or '-', " +
    "start with an alphabetic character, and end with an alphanumeric character";
  return problems(name, 63, DNS_1035_LABEL, demand, ["my-name", "abc-123"]);
};

export const labelValue: NameCheck = (value) => {
  if (value.length <= 63 && LABEL_VALUE.test(value)) return NONE;
  const demand = `a valid label must be an empty string or ${NAME_PART_DEMAND}, ${ENDS}`;
  return problems(value, 63, LABEL_VALUE, demand, ["MyValue", "my_value", "12345"]);
};

export const qualifiedName: NameCheck = (name) => {
  const slash = name.indexOf("/");
  const last = name.slice(slash + 1);
  const ofPrefix = slash < 0 ? NONE : slash === 0 ? ["must be non-empty"] : dnsSubdomain(name.slice(0, slash));
  if (ofPrefix.length === 0 && last.length <= 63 && NAME_PART.test(last)) return NONE;
  const namePart = (part: string): string[] =>
    problems(part, 63, NAME_PART, `must ${NAME_PART_DEMAND}, ${ENDS}`, ["MyName", "my.name", "123-abc"]);
  if (slash !== name.lastIndexOf("/")) {
    const prefix = "with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')";
    return [`a qualified name ${namePart("/").join("")} ${prefix}`];
  }
  const ofName = last ? namePart(last) : ["must be non-empty", ...namePart(last)];
  return [...ofPrefix.map((text) => `prefix part ${text}`), ...ofName.map((text) => `name part ${text}`)];
};

export const pathSegment: NameCheck = (name) =>
  name === "." || name === ".."
    ? [`may not be '${name}'`]
    : ["/", "%"].filter((char) => name.includes(char)).map((char) => `may not contain '${char}'`);

/** Checks the start of a name, which may end in a dash. The server then skips the character before it too. */
export function asPrefix(check: NameCheck): NameCheck {
  return (prefix) => check(prefix.length > 1 && prefix.endsWith("-") ? `${prefix.slice(0, -2)}a` : prefix);
}

/** Whether a finalizer has a domain, or is one of Kubernetes' own. */
export function isQualifiedFinalizer(name: string): boolean {
  return name.includes("/") || ["kubernetes", "orphan", "foregroundDeletion"].includes(name);
}
