import { byteLength, cut } from "../../text.js";

/** The 4 or 16 bytes of an IP address. Formats allow leading zeros, and CEL is `strict` about them. */
export function parseIp(text: string, strict: boolean): number[] | undefined {
  return text.includes(":") ? parseIpv6(text, strict) : parseIpv4(text, strict);
}

function parseIpv4(text: string, strict: boolean): number[] | undefined {
  const parts = text.split(".");
  const isByte = (part: string): boolean => (strict ? /^(0|[1-9]\d*)$/ : /^\d+$/).test(part) && Number(part) <= 255;
  return parts.length === 4 && parts.every(isByte) ? parts.map(Number) : undefined;
}

function parseIpv6(text: string, strict: boolean): number[] | undefined {
  const parseGroups = (part: string, isLast: boolean): number[] | undefined => {
    const groups = part ? part.split(":") : [];
    const tail = isLast && groups.at(-1)?.includes(".") ? parseIpv4(groups.pop() ?? "", strict) : [];
    if (!tail || !groups.every((group) => (strict ? /^[\da-f]{1,4}$/i : /^0*[\da-f]{1,4}$/i).test(group))) return;
    return [...groups.flatMap((group) => [parseInt(group, 16) >> 8, parseInt(group, 16) & 255]), ...tail];
  };
  const [before, after] = cut(text, "::");
  const [head, tail] = [parseGroups(before, after === undefined), parseGroups(after ?? "", true)];
  if (!head || !tail) return undefined;
  const gap = 16 - head.length - tail.length;
  return (after === undefined ? gap === 0 : gap > 0) ? [...head, ...Array<number>(gap).fill(0), ...tail] : undefined;
}

export function parseCidr(text: string, strict: boolean): { bytes: number[]; prefixLength: number } | undefined {
  const [address, length = ""] = cut(text, "/");
  const bytes = parseIp(address, strict);
  if (!bytes || !(strict ? /^(0|[1-9]\d*)$/ : /^\d+$/).test(length)) return undefined;
  return Number(length) <= bytes.length * 8 ? { bytes, prefixLength: Number(length) } : undefined;
}

export function isIpv4(text: string): boolean {
  return text.includes(".") && parseIp(text, false) !== undefined;
}

export function isIpv6(text: string): boolean {
  return text.includes(":") && parseIp(text, true) !== undefined;
}

export function isCidr(text: string): boolean {
  return parseCidr(text, false) !== undefined;
}

/** 6, 8 or 20 bytes, in pairs of digits between colons or dashes, or in fours between dots. */
export function isMac(text: string): boolean {
  if (text.length > 59 || !/^([\da-f]{2}([:-])([\da-f]{2}\2)+[\da-f]{2}|[\da-f]{4}(\.[\da-f]{4})+)$/i.test(text)) {
    return false;
  }
  return [12, 16, 40].includes(text.replace(/[:.-]/g, "").length);
}

export function isHostname(text: string): boolean {
  const labels = text.split(".");
  if (byteLength(text) > 255 || labels.some((label) => byteLength(label) > 63)) return false;
  const last = labels.pop() ?? "";
  // Alone, a label may have a dash only as its second character.
  if (labels.length === 0) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(last);
  return /^\p{L}{2,}$/u.test(last) && labels.every((label) => /^(?!-)[-\d\p{S}\p{L}]+(?<!-)$/u.test(label));
}
