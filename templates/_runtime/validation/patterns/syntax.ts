import { anyOf, CHAR, codeOf, NAMED_SET, not, POSIX_SET, range, type CharTest } from "./characters.js";

/** Stands for the code point before the start of a text, and after its end. */
export const EDGE = -1;
export const NEWLINE = 10;

/** Whether the place between two code points will do. */
export type Anchor = (before: number, after: number) => boolean;

export type Tree =
  | { readonly kind: "char"; readonly takes: CharTest }
  | { readonly kind: "anchor"; readonly holds: Anchor }
  | { readonly kind: "sequence" | "choice"; readonly parts: readonly Tree[] }
  | Repeat;

export interface Repeat {
  readonly kind: "repeat";
  readonly part: Tree;
  readonly min: number;
  readonly max: number;
  readonly isLazy: boolean;
}

/** A group that is still open. */
interface Group {
  readonly outer?: Group;
  readonly choices: Tree[];
  sequence: Tree[];
  flags: string;
}

export function isWord(code: number): boolean {
  return code >= 0 && code < 128 && /\w/.test(String.fromCharCode(code));
}

const ANCHORS: Readonly<Partial<Record<string, Anchor>>> = {
  "\\A": (before) => before === EDGE,
  "\\z": (_, after) => after === EDGE,
  "^": (before) => before === EDGE || before === NEWLINE,
  $: (_, after) => after === EDGE || after === NEWLINE,
  "\\b": (before, after) => isWord(before) !== isWord(after),
  "\\B": (before, after) => isWord(before) === isWord(after),
};

const COUNT = String.raw`(?:0|[1-9]\d*)`;
const TOKEN = new RegExp(
  [
    String.raw`\(\?(?<flags>[-imsU]*)[:)]`,
    String.raw`\(\?P?<\w+>`,
    String.raw`(?<times>[*+?]|\{${COUNT}(?:,${COUNT}?)?\})(?<lazy>\?)?`,
    String.raw`\\Q(?<quoted>[^]*?)(?:\\E|$)`,
    // A bracket that comes first is a member, and one that ends a range opens no POSIX set.
    String.raw`\[(?<negated>\^)?(?<members>(?:${POSIX_SET}|${NAMED_SET}|(?:${CHAR})(?:-(?!\])(?:${CHAR}))?)+?)\]`,
    `(?<named>${NAMED_SET})`,
    CHAR,
  ].join("|"),
  "gu",
);

/** Reads Go's RE2 syntax. The generator has refused what is not valid, so nothing is checked here. */
export function parse(source: string): Tree {
  let group: Group = { choices: [], sequence: [], flags: "" };
  for (const { 0: token, groups: { flags, times, lazy, quoted, negated, members, named } = {} } of source.matchAll(
    TOKEN,
  )) {
    const { outer, sequence } = group;
    const folds = group.flags.includes("i");
    if (token.startsWith("(")) {
      if (!token.endsWith(")")) group = { outer: group, choices: [], sequence: [], flags: group.flags };
      const [on = "", off = ""] = flags?.split("-") ?? [];
      group.flags = [...new Set(group.flags + on)].filter((flag) => !off.includes(flag)).join("");
    } else if (token === ")" && outer) {
      outer.sequence.push(close(group));
      group = outer;
    } else if (token === "|") {
      group.choices.push(join("sequence", sequence));
      group.sequence = [];
    } else if (times) {
      sequence.push(repeat(join("sequence", sequence.splice(-1)), times, Boolean(lazy) !== group.flags.includes("U")));
    } else if (quoted !== undefined) {
      for (const char of quoted) sequence.push(literal(char, folds));
    } else if (members ?? named) {
      const takes = anyOf(members ?? token, folds);
      sequence.push({ kind: "char", takes: negated ? not(takes) : takes });
    } else sequence.push(single(token, group.flags));
  }
  return close(group);
}

function close({ choices, sequence }: Group): Tree {
  return join("choice", [...choices, join("sequence", sequence)]);
}

function join(kind: "sequence" | "choice", parts: readonly Tree[]): Tree {
  return (parts.length === 1 ? parts[0] : undefined) ?? { kind, parts };
}

function repeat(part: Tree, times: string, isLazy: boolean): Tree {
  const [min = "", max = min] = ({ "*": "0,", "+": "1,", "?": "0,1" }[times] ?? times.slice(1, -1)).split(",");
  return { kind: "repeat", part, min: Number(min), max: max ? Number(max) : Infinity, isLazy };
}

function single(token: string, flags: string): Tree {
  if (token === ".") return { kind: "char", takes: (code) => code !== NEWLINE || flags.includes("s") };
  const holds = ANCHORS[flags.includes("m") ? token : ({ "^": "\\A", $: "\\z" }[token] ?? token)];
  return holds ? { kind: "anchor", holds } : literal(token, flags.includes("i"));
}

function literal(char: string, folds: boolean): Tree {
  return { kind: "char", takes: range(codeOf(char), codeOf(char), folds) };
}
