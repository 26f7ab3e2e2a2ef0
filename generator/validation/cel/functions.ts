import type { RuntimeName } from "./expression.js";

/**
 * The calls that a CRD's rules may make, by runtime module and export. In a call, `_` is a value, `=>` an expression that
 * is evaluated only when it is needed, and `x` a variable that such an expression sees.
 */
const LIBRARIES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  access: { size: "size(_) _.size()" },
  conversions: {
    dyn: "dyn(_)",
    toBool: "bool(_)",
    toBytes: "bytes(_)",
    toDouble: "double(_)",
    toInt: "int(_)",
    toText: "string(_)",
    toUint: "uint(_)",
    typeOf: "type(_)",
  },
  macros: {
    all: "_.all(x,=>) _.all(x,x,=>)",
    exists: "_.exists(x,=>) _.exists(x,x,=>)",
    existsOne: "_.exists_one(x,=>) _.exists_one(x,x,=>) _.existsOne(x,=>) _.existsOne(x,x,=>)",
    filter: "_.filter(x,=>)",
    transformList: "_.map(x,=>) _.map(x,=>,=>) _.transformList(x,x,=>) _.transformList(x,x,=>,=>)",
    transformMap: "_.transformMap(x,x,=>) _.transformMap(x,x,=>,=>)",
    transformMapEntry: "_.transformMapEntry(x,x,=>) _.transformMapEntry(x,x,=>,=>)",
  },
  "libraries/lists": {
    ...methods("distinct isSorted max min reverse sort sum", ""),
    flatten: "_.flatten() _.flatten(_)",
    includes: "_.includes(_)",
    range: "lists.range(_)",
    setsContains: "sets.contains(_,_)",
    setsEquivalent: "sets.equivalent(_,_)",
    setsIntersects: "sets.intersects(_,_)",
    slice: "_.slice(_,_)",
    sortBy: "_.sortBy(x,=>)",
  },
  "libraries/named-formats": { namedFormat: "format.named(_)", validateFormat: "_.validate(_)" },
  "libraries/network": {
    ...methods("family isGlobalUnicast isLinkLocalMulticast isLinkLocalUnicast isLoopback isUnspecified", ""),
    ...methods("masked prefixLength", ""),
    ...methods("containsCIDR containsIP", "_"),
    cidr: "cidr(_)",
    ip: "ip(_)",
    ipOf: "_.ip()",
    isCanonical: "ip.isCanonical(_)",
    isCIDR: "isCIDR(_)",
    isIP: "isIP(_)",
  },
  "libraries/optionals": {
    ...methods("first hasValue last", ""),
    ...methods("optFlatMap optMap", "x,=>"),
    none: "optional.none()",
    ofNonZeroValue: "optional.ofNonZeroValue(_)",
    orElse: "_.or(=>)",
    orValue: "_.orValue(=>)",
    some: "optional.of(_)",
    unwrap: "optional.unwrap(_) _.unwrapOpt()",
    valueIn: "_.value()",
  },
  "libraries/ordering": methods("compareTo isGreaterThan isLessThan", "_"),
  "libraries/quantity": {
    ...methods("asApproximateFloat asInteger isInteger", ""),
    ...methods("add sub", "_"),
    isQuantity: "isQuantity(_)",
    quantity: "quantity(_)",
    sign: "sign(_) _.sign()",
  },
  "libraries/regex": {
    find: "_.find(_)",
    findAll: "_.findAll(_) _.findAll(_,_)",
    matches: "_.matches(_) matches(_,_)",
  },
  "libraries/semver": {
    ...methods("major minor patch", ""),
    isSemver: "isSemver(_) isSemver(_,_)",
    semver: "semver(_) semver(_,_)",
  },
  "libraries/string-format": { format: "_.format(_)" },
  "libraries/strings": {
    ...methods("lowerAscii trim upperAscii", ""),
    ...methods("charAt contains endsWith startsWith", "_"),
    ...methods("indexOf lastIndexOf split substring", "_", "_,_"),
    ...methods("join", "", "_"),
    ...methods("replace", "_,_", "_,_,_"),
    quote: "strings.quote(_)",
  },
  "libraries/time": {
    ...methods("getDate getDayOfMonth getDayOfWeek getDayOfYear getFullYear getMonth", "", "_"),
    ...methods("getHours getMilliseconds getMinutes getSeconds", "", "_"),
    duration: "duration(_)",
    timestamp: "timestamp(_)",
  },
  "libraries/url": {
    ...methods("getEscapedPath getHost getHostname getPort getQuery getScheme", ""),
    isURL: "isURL(_)",
    url: "url(_)",
  },
};

/** Methods that are exported under their own names, each with every one of these parameter lists. */
function methods(names: string, ...parameters: string[]): Record<string, string> {
  return Object.fromEntries(
    names.split(" ").map((name) => [name, parameters.map((list) => `_.${name}(${list})`).join(" ")]),
  );
}

export interface CelFunction {
  /** As in `_.startsWith`, `size` or `sets.contains`. */
  readonly callee: string;
  readonly parameters: readonly string[];
  readonly target: RuntimeName;
}

export const FUNCTIONS: readonly CelFunction[] = Object.entries(LIBRARIES).flatMap(([module, exported]) =>
  Object.entries(exported).flatMap(([name, calls]) =>
    calls.split(" ").map((text) => {
      const [callee = "", ...parameters] = text.split(/[(,)]/).filter(Boolean);
      return { callee, parameters, target: { module: `kubernetes/cel/${module}`, name } };
    }),
  ),
);

/** `format.uuid()` and the others are short for `format.named("uuid").value()`. */
export const NAMED_FORMATS: readonly string[] = [
  ...["dns1035Label", "dns1123Label", "dns1123Subdomain"].flatMap((name) => [name, `${name}Prefix`]),
  "byte",
  "date",
  "datetime",
  "labelValue",
  "qualifiedName",
  "uri",
  "uuid",
];

export const TYPE_NAMES: readonly string[] = [
  "bool",
  "bytes",
  "double",
  "int",
  "list",
  "map",
  "null_type",
  "optional_type",
  "string",
  "type",
  "uint",
  "google.protobuf.Duration",
  "google.protobuf.Timestamp",
  "net.CIDR",
  "net.IP",
];

export const OPERATORS: Readonly<Record<string, readonly [module: string, name: string]>> = {
  "==": ["equality", "equals"],
  "!=": ["logic", "differs"],
  "<": ["logic", "less"],
  "<=": ["logic", "atMost"],
  ">": ["logic", "greater"],
  ">=": ["logic", "atLeast"],
  in: ["access", "isIn"],
  "+": ["arithmetic", "plus"],
  "-": ["arithmetic", "minus"],
  "*": ["arithmetic", "times"],
  "/": ["arithmetic", "divide"],
  "%": ["arithmetic", "modulo"],
};
