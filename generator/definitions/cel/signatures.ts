import { common, DYN, isVague, OPEN, typeOf, type CelType } from "./types.js";

const each = (types: string, signature: string): string =>
  types
    .split(" ")
    .map((type) => signature.replaceAll("#", type))
    .join("; ");

const NUMBERS = "int uint double";
const ORDERED = `${NUMBERS} bool string bytes timestamp duration`;

/**
 * The types of each operator and function, by the callees of the table of functions. A method's receiver comes first and
 * the result last. `A` and `B` stand for any one type.
 */
const SIGNATURES: Readonly<Record<string, string>> = {
  "== !=": "A A bool",
  "< <= > >=": `${each(ORDERED, "# # bool")}; ${each("int uint", "# double bool; double # bool")}; int uint bool; uint int bool`,
  "&& ||": "bool bool bool",
  "!": "bool bool",
  "?:": "bool A A A",
  in: "A list(A) bool; A map(A,B) bool",
  "+": `${each(`${NUMBERS} string bytes duration list(A)`, "# # #")}; timestamp duration timestamp; duration timestamp timestamp`,
  "-": `${each(`${NUMBERS} duration`, "# # #")}; timestamp duration timestamp; timestamp timestamp duration; int int; double double`,
  "* /": each(NUMBERS, "# # #"),
  "%": each("int uint", "# # #"),
  "[]": "list(A) int A; map(A,B) A B; optional(list(A)) int optional(A); optional(map(A,B)) A optional(B)",
  "[?]": `${each("list(A) optional(list(A))", "# int optional(A)")}; ${each("map(A,B) optional(map(A,B))", "# A optional(B)")}`,

  "size _.size": each("string bytes list(A) map(A,B)", "# int"),
  dyn: "A dyn",
  type: "A type",
  bool: each("bool string", "# bool"),
  bytes: each("bytes string", "# bytes"),
  double: each(`${NUMBERS} string`, "# double"),
  int: each(`${NUMBERS} string timestamp duration`, "# int"),
  uint: each(`${NUMBERS} string`, "# uint"),
  string: each(`${ORDERED} IP CIDR`, "# string"),
  duration: each("duration string int", "# duration"),
  timestamp: each("timestamp string int", "# timestamp"),
  "_.getDate _.getDayOfMonth _.getDayOfWeek _.getDayOfYear _.getFullYear _.getMonth":
    "timestamp int; timestamp string int",
  "_.getHours _.getMilliseconds _.getMinutes _.getSeconds": "timestamp int; timestamp string int; duration int",

  "_.contains _.endsWith _.startsWith _.matches matches": "string string bool",
  "_.lowerAscii _.trim _.upperAscii strings.quote": "string string",
  "_.charAt": "string int string",
  "_.indexOf _.lastIndexOf": "string string int; string string int int; list(A) A int",
  "_.substring": "string int string; string int int string",
  "_.split _.findAll": "string string list(string); string string int list(string)",
  "_.replace": "string string string string; string string string int string",
  "_.join": "list(string) string; list(string) string string",
  "_.find": "string string string",
  "_.format": "string list(dyn) string",

  "_.isSorted": each(ORDERED, "list(#) bool"),
  "_.max _.min": each(ORDERED, "list(#) #"),
  "_.sum": each(`${NUMBERS} duration`, "list(#) #"),
  "_.sort": each(ORDERED, "list(#) list(#)"),
  "_.distinct _.reverse": "list(A) list(A)",
  "_.slice": "list(A) int int list(A)",
  "_.flatten": "list(A) list(_); list(A) int list(_)",
  "_.includes": "A B bool",
  "lists.range": "int list(int)",
  "sets.contains sets.equivalent sets.intersects": "list(A) list(A) bool",

  "optional.of optional.ofNonZeroValue": "A optional(A)",
  "optional.none": "optional(_)",
  "optional.unwrap _.unwrapOpt": "list(optional(A)) list(A)",
  "_.first _.last": "list(A) optional(A)",
  "_.hasValue": "optional(A) bool",
  "_.value": "optional(A) A",
  "_.or": "optional(A) optional(A) optional(A)",
  "_.orValue": "optional(A) A A",

  "isURL isIP isCIDR isQuantity ip.isCanonical": "string bool",
  url: "string URL",
  "_.getEscapedPath _.getHost _.getHostname _.getPort _.getScheme": "URL string",
  "_.getQuery": "URL map(string,list(string))",
  ip: "string IP",
  cidr: "string CIDR",
  "_.family": "IP int",
  "_.isGlobalUnicast _.isLinkLocalMulticast _.isLinkLocalUnicast _.isLoopback _.isUnspecified": "IP bool",
  "_.containsIP": each("IP string", "CIDR # bool"),
  "_.containsCIDR": each("CIDR string", "CIDR # bool"),
  "_.ip": "CIDR IP",
  "_.masked": "CIDR CIDR",
  "_.prefixLength": "CIDR int",
  quantity: "string Quantity",
  "sign _.sign _.asInteger": "Quantity int",
  "_.isInteger": "Quantity bool",
  "_.asApproximateFloat": "Quantity double",
  "_.add _.sub": each("Quantity int", "Quantity # Quantity"),
  "_.isGreaterThan _.isLessThan": each("Quantity Semver", "# # bool"),
  "_.compareTo": each("Quantity Semver", "# # int"),
  semver: "string Semver; string bool Semver",
  isSemver: "string bool; string bool bool",
  "_.major _.minor _.patch": "Semver int",
  "format.named": "string optional(Format)",
  "_.validate": "Format string optional(list(string))",
};

export interface Overload {
  readonly parameters: readonly CelType[];
  readonly result: CelType;
}

const TEXTS = new Map(
  Object.entries(SIGNATURES).flatMap(([names, text]) => names.split(" ").map((name) => [name, text])),
);
const parsed = new Map<string, readonly Overload[]>();

export function overloadsOf(callee: string): readonly Overload[] {
  const overloads =
    parsed.get(callee) ??
    (TEXTS.get(callee)?.split("; ") ?? []).map((text) => {
      const parameters = text.split(" ").map((type) => readType(type.match(/\w+/g) ?? []));
      return { result: parameters.pop() ?? DYN, parameters };
    });
  parsed.set(callee, overloads);
  return overloads;
}

/** Takes one type off the front of the words. */
function readType(words: string[]): CelType {
  const name = words.shift() ?? "";
  const count = name === "map" ? 2 : name === "list" || name === "optional" ? 1 : 0;
  return typeOf(name, ...Array.from({ length: count }, () => readType(words)));
}

/** The overloads that take arguments of these types, each with the result that it then has. */
export function fitting(callee: string, args: readonly CelType[]): Overload[] {
  return overloadsOf(callee).flatMap(({ parameters, result }) => {
    const bound = new Map<string, CelType>();
    const fits = parameters.length === args.length && parameters.every((own, at) => bind(own, args[at] ?? OPEN, bound));
    return fits ? [{ parameters, result: filledIn(result, bound) }] : [];
  });
}

const isVariable = ({ name }: CelType): boolean => name === "A" || name === "B";

function bind(parameter: CelType, given: CelType, bound: Map<string, CelType>): boolean {
  if (isVariable(parameter)) {
    const type = common(bound.get(parameter.name) ?? OPEN, given);
    if (type) bound.set(parameter.name, type);
    return type !== undefined;
  }
  if (parameter.name !== given.name) return isVague(given) || common(parameter, given) !== undefined;
  return parameter.parameters.every((inner, index) => bind(inner, given.parameters[index] ?? OPEN, bound));
}

function filledIn(type: CelType, bound: ReadonlyMap<string, CelType>): CelType {
  if (isVariable(type)) return bound.get(type.name) ?? OPEN;
  return typeOf(type.name, ...type.parameters.map((inner) => filledIn(inner, bound)));
}
