/** Whether a pattern takes this one code point. */
export type CharTest = (code: number) => boolean;

const NAMED_RANGES: Readonly<Record<string, string>> = {
  d: "0-9",
  s: "\\t\\n\\f\\r ",
  w: "\\w",
  alnum: "0-9A-Za-z",
  alpha: "A-Za-z",
  ascii: "\\0-\\x7f",
  blank: "\\t ",
  cntrl: "\\0-\\x1f\\x7f",
  digit: "0-9",
  graph: "!-~",
  lower: "a-z",
  print: " -~",
  punct: "!-/:-@[-`{-~",
  space: "\\t-\\r ",
  upper: "A-Z",
  word: "\\w",
  xdigit: "0-9A-Fa-f",
};

const CONTROLS: Readonly<Record<string, number>> = { a: 7, t: 9, n: 10, v: 11, f: 12, r: 13 };

/** The spellings of one character, and of a set that has a name. Both mean the same inside brackets and outside. */
export const CHAR: string = String.raw`\\x\{\w+\}|\\x\w\w|\\[0-7]{1,3}|\\?[^]`;
export const NAMED_SET: string = String.raw`\\[dswDSW]|\\[pP](?:\{\^?\w+\}|\w)`;
export const POSIX_SET: string = String.raw`\[:\^?[a-z]+:\]`;

const MEMBER = new RegExp(`(${POSIX_SET}|${NAMED_SET})|(${CHAR})(?:-(${CHAR}))?`, "gu");

export function codeOf(char: string): number {
  if (/^\\x./.test(char)) return Number.parseInt(char.replace(/[\\x{}]/g, ""), 16);
  if (/^\\\d/.test(char)) return Number.parseInt(char.slice(1), 8);
  return (/^\\./s.test(char) ? (CONTROLS[char.charAt(1)] ?? char.codePointAt(1)) : char.codePointAt(0)) ?? 0;
}

export function range(low: number, high: number, folds: boolean): CharTest {
  if (folds) return inBrackets(`\\u{${low.toString(16)}}-\\u{${high.toString(16)}}`, true);
  return (code) => code >= low && code <= high;
}

/** The test for what stands between the brackets of a class, less its `^`. */
export function anyOf(members: string, folds: boolean): CharTest {
  const tests = Array.from(members.matchAll(MEMBER), ([, named, low = "", high = low]) =>
    named ? namedSet(named, folds) : range(codeOf(low), codeOf(high), folds),
  );
  return (code) => tests.some((test) => test(code));
}

export function not(test: CharTest): CharTest {
  return (code) => !test(code);
}

/** RE2 adds the other letter cases first and negates second. RegExp would do it the other way round. */
function namedSet(spelling: string, folds: boolean): CharTest {
  const isProperty = /^\\p/i.test(spelling);
  const name = spelling.replace(/^\\[pP]|\W/g, "");
  const test = inBrackets(isProperty ? property(name) : (NAMED_RANGES[name.toLowerCase()] ?? ""), folds);
  return /^\\[A-Z]/.test(spelling) === spelling.includes("^") ? test : not(test);
}

/** A script that is newer than this engine's Unicode has no characters in it. */
function property(name: string): string {
  if (name === "Unknown") return "\\p{Cn}\\p{Co}\\p{Cs}";
  return [name, `Script=${name}`, name.toUpperCase()].map((known) => `\\p{${known}}`).find(isKnown) ?? "";
}

function isKnown(escape: string): boolean {
  try {
    return Boolean(new RegExp(escape, "u"));
  } catch {
    return false;
  }
}

/** RegExp lends its Unicode tables. It is shown one character at a time, so it has nothing to backtrack over. */
function inBrackets(members: string, folds: boolean): CharTest {
  const set = new RegExp(`[${members}]`, folds ? "iu" : "u");
  return (code) => set.test(String.fromCodePoint(code));
}
