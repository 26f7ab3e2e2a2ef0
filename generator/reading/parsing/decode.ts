import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The WHATWG "decode": UTF-8, or whatever a byte-order mark says. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function positionOf(text: string, offset: number): { line: number; column: number } {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf("\n"); end !== -1 && end < offset; end = text.indexOf("\n", lineStart)) {
    line++;
    lineStart = end + 1;
  }
  return { line, column: offset - lineStart + 1 };
}
