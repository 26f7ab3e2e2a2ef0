import { parseCidr, parseIp } from "../../formats/network.js";
import { cut } from "../../../text.js";
import type { Check } from "../engine/rule.js";
import { invalid } from "../engine/verdicts.js";

/** An address's bytes. There are 4 for IPv4, also where it is written as `::ffff:10.0.0.1`. */
export function addressOf(text: string): number[] | undefined {
  const bytes = parseIp(text, false);
  return bytes?.join().startsWith("0,0,0,0,0,0,0,0,0,0,255,255,") ? bytes.slice(12) : bytes;
}

/** An address as Go prints it: without leading zeros, and IPv6 in its shortest form. */
export function standardForm(text: string): string | undefined {
  const bytes = addressOf(text);
  if (bytes?.length !== 16) return bytes?.join(".");
  const groups = bytes.flatMap((byte, index) => (index % 2 ? [] : (byte * 256 + (bytes[index + 1] ?? 0)).toString(16)));
  return new URL(`http://[${groups.join(":")}]`).hostname.slice(1, -1);
}

/** Whether programs differ on what an address means: it has leading zeros, or is IPv4 written as IPv6. */
const isAmbiguous = (text: string): boolean => parseIp(text, true)?.length !== addressOf(text)?.length;

const bitsOf = (bytes: readonly number[]): string => bytes.map((byte) => byte.toString(2).padStart(8, "0")).join("");

/** Whether a range has bits set past its prefix, as 10.1.2.3/16 does. */
export function hasHostBits(text: string): boolean {
  const range = parseCidr(text, false);
  return range !== undefined && bitsOf(range.bytes).includes("1", range.prefixLength);
}

export const ipAddress: Check = ({ text, run }) =>
  addressOf(text)
    ? run.release >= 36 && isAmbiguous(text) && invalid(`write it as ${standardForm(text)}`)
    : invalid("use an IP address, such as 10.1.2.3");

export const cidr: Check = ({ text, run }) =>
  (!parseCidr(text, run.release >= 36) ||
    (run.release >= 36 && (hasHostBits(text) || isAmbiguous(cut(text, "/")[0])))) &&
  invalid("use a range, such as 10.1.0.0/16");

/** An address that can be reached from another machine. */
export const routableAddress: Check = ({ text }) => {
  const bytes = addressOf(text);
  if (!bytes) return ipAddress;
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const local = bytes.length === 4 ? /^(0+$|7f|a9fe|e00000)/ : /^(0+1?$|fe[89ab]|ff.2)/;
  return local.test(hex) ? invalid("may not be an unspecified, loopback or link-local address") : ipAddress;
};

/** Whether one range is a smaller part of another. It is true where either is malformed. */
export function isStrictlyInside(inner: string, outer: string): boolean {
  const [part, whole] = [parseCidr(inner, false), parseCidr(outer, false)];
  if (!part || !whole) return true;
  const prefixOf = (bytes: readonly number[]): string => bitsOf(bytes).slice(0, whole.prefixLength);
  const isSameFamily = part.bytes.length === whole.bytes.length;
  return isSameFamily && part.prefixLength > whole.prefixLength && prefixOf(part.bytes) === prefixOf(whole.bytes);
}
