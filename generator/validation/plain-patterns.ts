export type PatternReading = { readonly source: string; readonly flags: "" | "u" } | { readonly problem: string };

/** Other engines give these a meaning. Without the flag `u`, ECMAScript would quietly take them for plain letters. */
const FOREIGN = /^(\\[AEGHKPQRXZaehpz]|\\[ux]\{|\[:\^?[a-z]+:\])$/;
const TOKEN = /\\[ux]\{|\\.|\[:\^?[a-z]+:\]|\[(?:\[:\^?[a-z]+:\]|\\.|[^\\\]])*\]|\(\?[ims-]+:|\(\?<(?![=!])[^>]*>/gs;

/**
 * How ECMAScript can read a pattern. JSON Schema asks for the flag `u`, whose syntax is the stricter one, and many real
 * patterns were written without it.
 */
export function readPattern(pattern: string): PatternReading {
  const tokens = pattern.match(TOKEN) ?? [];
  // Only some of the engines that run the output have these, and it must not depend on the one that generates.
  const names = tokens.filter((token) => token.startsWith("(?<"));
  if (new Set(names).size < names.length) return { problem: "two groups have one name" };
  if (tokens.some((token) => /^\(\?[^<]/.test(token))) return { problem: "it sets flags for a group" };

  if (compiles(pattern, "u")) return { source: pattern, flags: "u" };
  const tidied = pattern.replace(/\\(.)/gsu, (escape, char: string) =>
    /[a-z\d]/i.test(char) ? escape : `\\u{${char.codePointAt(0)?.toString(16)}}`,
  );
  const foreign = pattern.match(/\\[ux]\{|\\.|\[:\^?[a-z]+:\]/gs)?.find((token) => FOREIGN.test(token));
  if (!foreign && compiles(pattern, "")) return { source: pattern, flags: "" };
  if (compiles(tidied, "u")) return { source: tidied, flags: "u" };
  return {
    problem: foreign ? `ECMAScript cannot read its ${foreign} as meant` : "it is no regular expression of ECMAScript",
  };
}

function compiles(source: string, flags: string): boolean {
  try {
    return new RegExp(source, flags) instanceof RegExp;
  } catch {
    return false;
  }
}
