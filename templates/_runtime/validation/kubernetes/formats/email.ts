import { parseIp } from "./network.js";

const ATOM = /[\w!#$%&'*+/=?^`{|}~\u0080-\uffff-]/;
const QUOTED = /"(?:[\t !#-[\]-~\u0080-\uffff]|\\[\t -~\u0080-\uffff])*"/;

/** One address as Go's `mail.ParseAddress` reads it: `ann@example.com`, `Ann <ann@example.com>`, or a group of one. */
export function isEmail(text: string): boolean {
  const dotAtom = `${ATOM.source}+(?:\\.${ATOM.source}+)*`;
  const address = `[ \\t]*(?!"")(?:${dotAtom}|${QUOTED.source})@[ \\t]*(?:${dotAtom}|\\[([^\\]]*)\\])`;
  const phrase = `(?:${ATOM.source}|[. \\t]|${QUOTED.source})*`;
  const comments = `(?:[ \\t]|\\((?:[^()\\\\]|\\\\.|\\([^()]*\\))*\\))*`;
  const name = `${phrase}(?:(?=\\()${comments})?`;
  const [, grouped] = new RegExp(`^(?![ \\t]*:)${name}:(.*);${comments}$`).exec(text) ?? [];
  const match = new RegExp(`^(?:${address}|${name}<${address}>)${comments}$`).exec(grouped ?? text);
  const literal = match?.[1] ?? match?.[2];
  return match !== null && (literal === undefined || parseIp(literal, true) !== undefined);
}
