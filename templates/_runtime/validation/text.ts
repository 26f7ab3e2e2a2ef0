/** A format with its name, or a pattern with its source. */
export type TextTest = readonly [name: string, test: (text: string) => boolean];

const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

export function codePointCount(text: string): number {
  return text.length - (text.match(SURROGATE_PAIR)?.length ?? 0);
}

export function toUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** What Go's `len` gives. */
export function byteLength(text: string): number {
  return /[\u0080-\uffff]/.test(text) ? toUtf8(text).length : text.length;
}

/** Go's `strings.TrimSpace`, whose idea of a space differs from JavaScript's. */
export function trimSpace(text: string): string {
  const isSpace = (index: number): boolean => /\p{White_Space}/u.test(text.charAt(index));
  let [start, end] = [0, text.length];
  while (start < end && isSpace(start)) start++;
  while (end > start && isSpace(end - 1)) end--;
  return text.slice(start, end);
}

/** The text before the first separator, and the text after it if there is one. */
export function cut(text: string, separator: string): [before: string, after?: string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + separator.length)];
}
