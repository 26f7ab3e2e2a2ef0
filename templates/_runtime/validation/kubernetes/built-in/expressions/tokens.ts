/** A token of CEL. Only a literal has a `type`. */
export interface Token {
  readonly text: string;
  readonly at: number;
  readonly type: "bool" | "bytes" | "null" | "number" | "string" | undefined;
}

/** Its groups are space or a comment, a string, and a number. It is built in a function so that a bundler can drop it. */
function tokenPattern(): RegExp {
  const escape = String.raw`\\(?:[abfnrtv"'\\?\x60]|[xX][\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-3][0-7]{2})`;
  const raw = String.raw`[rR](?:"""[^]*?"""|'''[^]*?'''|"[^"\n\r]*"|'[^'\n\r]*')`;
  const quotedBy = (quote: string): string =>
    String.raw`${quote}{3}(?:${escape}|[^\\])*?${quote}{3}|${quote}(?:${escape}|[^\\\n\r${quote}])*${quote}`;
  const string = `[bB]?(?:${raw}|${quotedBy('"')}|${quotedBy("'")})`;
  const number = String.raw`0x[\da-fA-F]+[uU]?|\d*\.\d+(?:[eE][+-]?\d+)?|\d+(?:[eE][+-]?\d+|[uU])?`;
  return new RegExp(String.raw`([ \t\n\r\f]+|//[^\n]*)|(${string})|(${number})|\w+|[=!<>]=|&&|\|\||[^]`, "g");
}

/** Any other character is a token by itself, for which the grammar has no place. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: text, 1: space, 2: string, 3: number, index = 0 } of source.matchAll(tokenPattern())) {
    const quoted = string && (/^b/i.test(string) ? "bytes" : "string");
    const word = text === "true" || text === "false" ? "bool" : text === "null" ? "null" : undefined;
    if (!space) tokens.push({ text, at: index, type: quoted || (number ? "number" : word) });
  }
  return tokens;
}
