import { dnsLabel, dnsSubdomain } from "../names.js";

export function isUuid(text: string): boolean {
  return /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text);
}

function isUuidOf(text: string, versionAndVariant: RegExp): boolean {
  return isUuid(text) && versionAndVariant.test(text.replaceAll("-", "").slice(12));
}

export const isUuid3 = (text: string): boolean => isUuidOf(text, /^3/);
export const isUuid4 = (text: string): boolean => isUuidOf(text, /^4...[89ab]/i);
export const isUuid5 = (text: string): boolean => isUuidOf(text, /^5...[89ab]/i);

export const isBsonObjectId = (text: string): boolean => /^[\da-f]{24}$/i.test(text);
export const isSsn = (text: string): boolean => /^\d{3}[- ]\d\d[- ]\d{4}$/.test(text);
export const isHexColor = (text: string): boolean => /^#?([\da-f]{3}){1,2}$/i.test(text);
export const isShortName = (text: string): boolean => dnsLabel(text).length === 0;
export const isLongName = (text: string): boolean => dnsSubdomain(text).length === 0;
export const isPassword = (): boolean => true;

export function isRgbColor(text: string): boolean {
  const channels = /^rgb\((.*)\)$/s.exec(text)?.[1]?.split(",") ?? [];
  const isByte = (part: string): boolean => /^[\t\n\f\r ]*(0|[1-9]\d*)[\t\n\f\r ]*$/.test(part) && Number(part) <= 255;
  return channels.length === 3 && channels.every(isByte);
}

function checksum(digits: string, weigh: (digit: number, index: number) => number): number {
  return [...digits].reduce((sum, char, index) => sum + weigh(char === "X" ? 10 : Number(char), index), 0);
}

export function isIsbn10(text: string): boolean {
  const digits = text.replace(/[\t\n\f\r -]/g, "");
  return /^\d{9}[\dX]$/.test(digits) && checksum(digits, (digit, index) => digit * (index + 1)) % 11 === 0;
}

export function isIsbn13(text: string): boolean {
  const digits = text.replace(/[\t\n\f\r -]/g, "");
  return /^\d{13}$/.test(digits) && checksum(digits, (digit, index) => digit * (index % 2 ? 3 : 1)) % 10 === 0;
}

export const isIsbn = (text: string): boolean => isIsbn10(text) || isIsbn13(text);

const CARD_NUMBER =
  /^(4\d{12}(\d{3})?|5[1-5]\d{14}|6(011|5\d\d)\d{12}|3[47]\d{13}|3(0[0-5]|[68]\d)\d{11}|(2131|1800|35\d{3})\d{11})$/;

export function isCreditCard(text: string): boolean {
  const digits = text.replace(/\D/g, "");
  const luhn = (digit: number, index: number): number =>
    (digits.length - index) % 2 ? digit : digit * 2 - (digit > 4 ? 9 : 0);
  return CARD_NUMBER.test(digits) && checksum(digits, luhn) % 10 === 0;
}
