import * as builtIn from "../../templates/_runtime/validation/built-in/index.js";
import * as access from "../../templates/_runtime/validation/cel/access.js";
import * as arithmetic from "../../templates/_runtime/validation/cel/arithmetic.js";
import * as conversions from "../../templates/_runtime/validation/cel/conversions.js";
import * as equality from "../../templates/_runtime/validation/cel/equality.js";
import * as lists from "../../templates/_runtime/validation/cel/libraries/lists.js";
import * as namedFormats from "../../templates/_runtime/validation/cel/libraries/named-formats.js";
import * as network from "../../templates/_runtime/validation/cel/libraries/network.js";
import * as optionals from "../../templates/_runtime/validation/cel/libraries/optionals.js";
import * as ordering from "../../templates/_runtime/validation/cel/libraries/ordering.js";
import * as quantity from "../../templates/_runtime/validation/cel/libraries/quantity.js";
import * as regex from "../../templates/_runtime/validation/cel/libraries/regex.js";
import * as regexLiteral from "../../templates/_runtime/validation/cel/libraries/regex-literal.js";
import * as semver from "../../templates/_runtime/validation/cel/libraries/semver.js";
import * as stringFormat from "../../templates/_runtime/validation/cel/libraries/string-format.js";
import * as strings from "../../templates/_runtime/validation/cel/libraries/strings.js";
import * as time from "../../templates/_runtime/validation/cel/libraries/time.js";
import * as url from "../../templates/_runtime/validation/cel/libraries/url.js";
import * as logic from "../../templates/_runtime/validation/cel/logic.js";
import * as macros from "../../templates/_runtime/validation/cel/macros.js";
import * as rules from "../../templates/_runtime/validation/cel/rules.js";
import * as value from "../../templates/_runtime/validation/cel/value.js";
import * as base64Formats from "../../templates/_runtime/validation/formats/base64.js";
import * as durationFormats from "../../templates/_runtime/validation/formats/duration.js";
import * as emailFormats from "../../templates/_runtime/validation/formats/email.js";
import * as identifiersFormats from "../../templates/_runtime/validation/formats/identifiers.js";
import * as networkFormats from "../../templates/_runtime/validation/formats/network.js";
import * as quantityFormats from "../../templates/_runtime/validation/formats/quantity.js";
import * as timeFormats from "../../templates/_runtime/validation/formats/time.js";
import * as uriFormats from "../../templates/_runtime/validation/formats/uri.js";
import * as pattern from "../../templates/_runtime/validation/pattern.js";
import type { RuntimeName } from "./term.js";

/** Every module of the runtime that a check may name. */
const MODULES: Readonly<Record<string, Readonly<Record<string, unknown>>>> = {
  "built-in": builtIn,
  "cel/access": access,
  "cel/arithmetic": arithmetic,
  "cel/conversions": conversions,
  "cel/equality": equality,
  "cel/libraries/lists": lists,
  "cel/libraries/named-formats": namedFormats,
  "cel/libraries/network": network,
  "cel/libraries/optionals": optionals,
  "cel/libraries/ordering": ordering,
  "cel/libraries/quantity": quantity,
  "cel/libraries/regex": regex,
  "cel/libraries/regex-literal": regexLiteral,
  "cel/libraries/semver": semver,
  "cel/libraries/string-format": stringFormat,
  "cel/libraries/strings": strings,
  "cel/libraries/time": time,
  "cel/libraries/url": url,
  "cel/logic": logic,
  "cel/macros": macros,
  "cel/rules": rules,
  "cel/value": value,
  "formats/base64": base64Formats,
  "formats/duration": durationFormats,
  "formats/email": emailFormats,
  "formats/identifiers": identifiersFormats,
  "formats/network": networkFormats,
  "formats/quantity": quantityFormats,
  "formats/time": timeFormats,
  "formats/uri": uriFormats,
  pattern: pattern,
};

/** What a printed check would import. */
export function runtimeExport({ module, name }: RuntimeName): unknown {
  const found = MODULES[module.startsWith("built-in/") ? "built-in" : module]?.[name];
  if (found === undefined) throw new Error(`the validation runtime has no ${name} in ${module}`);
  return found;
}
