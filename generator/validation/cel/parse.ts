import { Environment, ParseError, type ASTNode } from "@marcbachmann/cel-js";
import { once } from "../../support/once.js";

/** The parser has no `[?item]` or `{?key: value}`, so `?x` reaches it as `MARK ? 0 : x`. */
const OPTIONAL_MARK = "__optional_entry__";

export const TOO_DEEP = "it is nested too deeply";

/** What the parser reads otherwise than the server does, and the words and comments that could be taken for it. */
const TOKEN =
  /\/\/.*|(b?r)("""[^]*?"""|'''[^]*?'''|"[^"\n]*"|'[^'\n]*')|(b?)("""(?:\\[^]|[^])*?"""|'''(?:\\[^]|[^])*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\d+\.\d+|\w+|\.\d|[[{,](?:\s|\/\/.*\n)*\?/gi;

function respell(token: string, rawPrefix?: string, raw?: string, prefix?: string, quoted?: string): string {
  if (rawPrefix && raw)
    return respell(token, undefined, undefined, rawPrefix.slice(0, -1), raw.replaceAll("\\", "\\\\"));
  if (prefix && quoted)
    return prefix + quoted.replace(/\P{ASCII}+/gu, (run) => Buffer.from(run).toString("hex").replace(/../g, "\\x$&"));
  if (quoted) return quoted;
  if (/^\.\d/.test(token)) return `0${token}`;
  return /^[[{,]/.test(token) ? `${token.charAt(0)} ${OPTIONAL_MARK} ? 0 : ` : token;
}

/** The `x` of `?x`, where the node is one. */
export function optionalOperand(node: ASTNode): ASTNode | undefined {
  return node.op === "?:" && node.args[0].op === "id" && node.args[0].args === OPTIONAL_MARK ? node.args[2] : undefined;
}

const environment = once(
  () => new Environment({ enableOptionalTypes: true, limits: { maxListElements: 100_000, maxMapEntries: 100_000 } }),
);

/** The parser's own summary names only the last letter of a word that is out of place. */
function explain({ code, range, summary }: ParseError, text: string): string {
  if (code === "invalid_escape_sequence") return `${summary}. Double the backslash, or write the string as r'...'`;
  if (code !== "unexpected_character" || !range) return summary;
  const found = text.slice(range.start, range.end);
  const advice = /^([=&|]|and|or)$/i.test(found) ? ". The operators are ==, !=, && and ||" : "";
  return `Unexpected ${JSON.stringify(found)}${advice}`;
}

/** Gives a tree, or says what is wrong with the source. */
export function parse(source: string): ASTNode | string {
  const text = source.replace(TOKEN, respell);
  try {
    return environment().parse(text).ast;
  } catch (error) {
    if (error instanceof ParseError) return `it is not valid CEL (${explain(error, text)})`;
    if (error instanceof RangeError) return TOO_DEEP;
    throw error;
  }
}
