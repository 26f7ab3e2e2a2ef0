import * as builtIn from "../../templates/_runtime/validation/kubernetes/built-in/index.js";
import * as access from "../../templates/_runtime/validation/kubernetes/cel/access.js";
import * as arithmetic from "../../templates/_runtime/validation/kubernetes/cel/arithmetic.js";
import * as conversions from "../../templates/_runtime/validation/kubernetes/cel/conversions.js";
import * as equality from "../../templates/_runtime/validation/kubernetes/cel/equality.js";
import * as lists from "../../templates/_runtime/validation/kubernetes/cel/libraries/lists.js";
import * as namedFormats from "../../templates/_runtime/validation/kubernetes/cel/libraries/named-formats.js";
import * as network from "../../templates/_runtime/validation/kubernetes/cel/libraries/network.js";
import * as optionals from "../../templates/_runtime/validation/kubernetes/cel/libraries/optionals.js";
import * as ordering from "../../templates/_runtime/validation/kubernetes/cel/libraries/ordering.js";
import * as quantity from "../../templates/_runtime/validation/kubernetes/cel/libraries/quantity.js";
import * as regex from "../../templates/_runtime/validation/kubernetes/cel/libraries/regex.js";
import * as regexLiteral from "../../templates/_runtime/validation/kubernetes/cel/libraries/regex-literal.js";
import * as semver from "../../templates/_runtime/validation/kubernetes/cel/libraries/semver.js";
import * as stringFormat from "../../templates/_runtime/validation/kubernetes/cel/libraries/string-format.js";
import * as strings from "../../templates/_runtime/validation/kubernetes/cel/libraries/strings.js";
import * as time from "../../templates/_runtime/validation/kubernetes/cel/libraries/time.js";
import * as url from "../../templates/_runtime/validation/kubernetes/cel/libraries/url.js";
import * as logic from "../../templates/_runtime/validation/kubernetes/cel/logic.js";
import * as macros from "../../templates/_runtime/validation/kubernetes/cel/macros.js";
import * as rules from "../../templates/_runtime/validation/kubernetes/cel/rules.js";
import * as value from "../../templates/_runtime/validation/kubernetes/cel/value.js";
import * as base64Formats from "../../templates/_runtime/validation/kubernetes/formats/base64.js";
import * as durationFormats from "../../templates/_runtime/validation/kubernetes/formats/duration.js";
import * as emailFormats from "../../templates/_runtime/validation/kubernetes/formats/email.js";
import * as identifiersFormats from "../../templates/_runtime/validation/kubernetes/formats/identifiers.js";
import * as networkFormats from "../../templates/_runtime/validation/kubernetes/formats/network.js";
import * as quantityFormats from "../../templates/_runtime/validation/kubernetes/formats/quantity.js";
import * as timeFormats from "../../templates/_runtime/validation/kubernetes/formats/time.js";
import * as uriFormats from "../../templates/_runtime/validation/kubernetes/formats/uri.js";
import * as pattern from "../../templates/_runtime/validation/patterns/pattern.js";
import type { RuntimeName } from "./term.js";

/** Every module of the runtime that a check may name. */
const MODULES: Readonly<Record<string, Readonly<Record<string, unknown>>>> = {
  ...Object.fromEntries(Object.entries(builtIn).map(([file, checks]) => [`kubernetes/built-in/kinds/${file}`, checks])),
  "kubernetes/cel/access": access,
  "kubernetes/cel/arithmetic": arithmetic,
  "kubernetes/cel/conversions": conversions,
  "kubernetes/cel/equality": equality,
  "kubernetes/cel/libraries/lists": lists,
  "kubernetes/cel/libraries/named-formats": namedFormats,
  "kubernetes/cel/libraries/network": network,
  "kubernetes/cel/libraries/optionals": optionals,
  "kubernetes/cel/libraries/ordering": ordering,
  "kubernetes/cel/libraries/quantity": quantity,
  "kubernetes/cel/libraries/regex": regex,
  "kubernetes/cel/libraries/regex-literal": regexLiteral,
  "kubernetes/cel/libraries/semver": semver,
  "kubernetes/cel/libraries/string-format": stringFormat,
  "kubernetes/cel/libraries/strings": strings,
  "kubernetes/cel/libraries/time": time,
  "kubernetes/cel/libraries/url": url,
  "kubernetes/cel/logic": logic,
  "kubernetes/cel/macros": macros,
  "kubernetes/cel/rules": rules,
  "kubernetes/cel/value": value,
  "kubernetes/formats/base64": base64Formats,
  "kubernetes/formats/duration": durationFormats,
  "kubernetes/formats/email": emailFormats,
  "kubernetes/formats/identifiers": identifiersFormats,
  "kubernetes/formats/network": networkFormats,
  "kubernetes/formats/quantity": quantityFormats,
  "kubernetes/formats/time": timeFormats,
  "kubernetes/formats/uri": uriFormats,
  "patterns/pattern": pattern,
};

/** What a printed check would import. */
export function runtimeExport({ module, name }: RuntimeName): unknown {
  const found = MODULES[module]?.[name];
  if (found === undefined) throw new Error(`the validation runtime has no ${name} in ${module}`);
  return found;
}
