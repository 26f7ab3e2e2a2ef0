import { parseCidr } from "../../formats/network.js";
import type { Check } from "../engine/rule.js";
import { invalid } from "../engine/verdicts.js";

/** A list of ranges, which may have one of IPv4 and one of IPv6. */
export const onePerFamily: Check = ({ size, texts }) =>
  new Set(texts.map((text) => text.includes(":"))).size < size && invalid("may have one range of each IP family");

/** A range as newer fields want it: no leading zeros, no bits beyond the prefix, and IPv6 in its shortest form. */
export const canonicalRange: Check = ({ text }) => {
  const range = parseCidr(text, true);
  if (!range) return invalid("use a range, such as 10.1.0.0/16");
  const { prefixLength } = range;
  const bytes = range.bytes.map((byte, index) => byte & (0xff00 >> Math.min(Math.max(prefixLength - 8 * index, 0), 8)));
  const groups = bytes.map((byte, index) => (index && index % 2 === 0 ? ":" : "") + byte.toString(16).padStart(2, "0"));
  const address = bytes.length === 4 ? bytes.join(".") : new URL(`http://[${groups.join("")}]`).hostname.slice(1, -1);
  if (/^::ffff:\w+:\w+$/.test(address)) return invalid("write it as a range of IPv4");
  return text !== `${address}/${prefixLength}` && invalid(`write it as ${address}/${prefixLength}`);
};
