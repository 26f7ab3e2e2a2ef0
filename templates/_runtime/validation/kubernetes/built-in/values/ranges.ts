import { cut } from "../../../text.js";
import { parseCidr } from "../../formats/network.js";
import type { Check } from "../engine/rule.js";
import { invalid } from "../engine/verdicts.js";
import { hasHostBits, standardForm } from "./addresses.js";

/** A list of ranges, which may have one of IPv4 and one of IPv6. */
export const onePerFamily: Check = ({ size, texts }) =>
  new Set(texts.map((text) => text.includes(":"))).size < size && invalid("may have one range of each IP family");

/** A range as newer fields want it: no leading zeros, no bits beyond the prefix, and IPv6 in its shortest form. */
export const canonicalRange: Check = ({ text, run }) => {
  const range = parseCidr(text, true);
  if (!range || hasHostBits(text)) return invalid("use a range with no bits set past its prefix, such as 10.1.0.0/16");
  const standard = `${standardForm(cut(text, "/")[0])}/${range.prefixLength}`;
  const forms = run.release < 33 ? [standard, `::ffff:${standard}`] : [standard];
  return !forms.includes(text) && invalid("use the shortest form, in lower case, and write IPv4 as IPv4");
};
