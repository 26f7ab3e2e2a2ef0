import { parseCidr, parseIp } from "../../formats/network.js";
import type { Check } from "../engine/rule.js";
import { invalid } from "../engine/verdicts.js";

/** An address's bytes. There are 4 for IPv4, also where it is written as `::ffff:10.0.0.1`. */
export function addressOf(text: string): number[] | undefined {
  const bytes = parseIp(text, false);
  return bytes?.join().startsWith("0,0,0,0,0,0,0,0,0,0,255,255,") ? bytes.slice(12) : bytes;
}

export const ipAddress: Check = ({ text }) => !addressOf(text) && invalid("use an IP address, such as 10.1.2.3");

export const cidr: Check = ({ text }) => !parseCidr(text, false) && invalid("use a range, such as 10.1.0.0/16");

/** An address that can be reached from another machine. */
export const routableAddress: Check = ({ text }) => {
  const bytes = addressOf(text);
  if (!bytes) return ipAddress;
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const local = bytes.length === 4 ? /^(0+$|7f|a9fe|e00000)/ : /^(0+1?$|fe[89ab]|ff.2)/;
  return local.test(hex) && invalid("may not be an unspecified, loopback or link-local address");
};

/** Whether one range is a smaller part of another. It is true where either is malformed. */
export function isStrictlyInside(inner: string, outer: string): boolean {
  const [part, whole] = [parseCidr(inner, false), parseCidr(outer, false)];
  if (!part || !whole) return true;
  const prefixOf = (bytes: readonly number[]): string =>
    bytes
      .map((byte) => byte.toString(2).padStart(8, "0"))
      .join("")
      .slice(0, whole.prefixLength);
  const isSameFamily = part.bytes.length === whole.bytes.length;
  return isSameFamily && part.prefixLength > whole.prefixLength && prefixOf(part.bytes) === prefixOf(whole.bytes);
}
