import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import { RE2JS } from "re2js";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { patternFault } from "../../generator/validation/patterns/index.js";
import { program } from "../../templates/_runtime/validation/patterns/program.js";
import { search } from "../../templates/_runtime/validation/patterns/search.js";
import { pattern } from "../../templates/_runtime/validation/patterns/pattern.js";
import { shared, sharedSuite } from "../support/shared.js";
import { compare, dice, ROUNDS } from "./support.js";

const words = (text) => text.trim().split(/\s+/);
// The Kelvin sign and the long s fold to ASCII letters, and the three sigmas to each other.
const CHARS = [..."aaabbbABkKsS\u212a\u017fσςΣéÉİıß01_-]^[{},:.\\ \n\r\t\v\0\u00a0\u2028漢😀𐐀𐐨", "\ud800"];
const ATOMS = words(String.raw`
  a a a b b b A k s σ é 😀 𐐀 0 _ - ] } . . ^ $ \A \z \b \B \d \D \s \S \w \W \n \t \v \. \- \\ \0 \141 \x41 \x{1F600}
  \pL \PL \p{Lu} \P{Ll} \p{^Lu} \P{^Greek} \p{Han} \p{Any} \pN \pC \Qa.\E \Q\\E [ab] [^a] [a-z] [^a-z] [A-k] []a] [^]] [a-]
  [\d-a] [^\W] [\Sa] [[:alpha:]] [[:^upper:]] [^[:punct:][:space:]] [\x00-\x{17f}] [^\n] [\PLk] [Σ-σ] { {,2} {01} (?i) (?-i)
  (?m) (?s) (?U)`);
const OPENINGS = words("( ( (?: (?: (?i: (?s: (?m: (?U: (?-i: (?im-s:");
const REPEATS = words("* + ? * + ? *? +? ?? {2} {0} {1} {0,2} {1,3}? {2,} {0,} {1,}?");

function randomPattern(random, atoms, depth) {
  const { below, pick, some } = random;
  const piece = () =>
    (depth > 0 && below(3) === 0 ? `${pick(OPENINGS)}${randomPattern(random, atoms, depth - 1)})` : pick(atoms)) +
    (below(3) === 0 ? pick(REPEATS) : "");
  return some(3, piece) + (below(3) === 0 ? some(2, () => `|${some(2, piece)}`) : "");
}

function compareRandom(count, makePattern, chars) {
  const random = dice();
  let [texts, matching] = [0, 0];
  while (texts < count * 8 * ROUNDS) {
    const source = makePattern(random);
    if (patternFault(source)) continue;
    const samples = Array.from({ length: 8 }, () => random.some(6, () => random.pick(chars)));
    matching += compare(source, samples);
    texts += samples.length;
  }
  assert.ok(matching > texts / 50 && matching < texts * 0.98, `${matching} of ${texts} match`);
}

test("random patterns match, and find, what RE2 does", () => {
  compareRandom(1000, (random) => randomPattern(random, ATOMS, 2), CHARS);
});

test("nested repeats and choices over two letters prefer the same match", () => {
  compareRandom(1000, (random) => randomPattern(random, words("a a b . ^ $ \\b"), 3), [..."aab "]);
});

test("any jumble of signs that RE2 takes is read as RE2 reads it", () => {
  const signs = [..."[[[]]]^--\\\\\\(){},:|*+?$.abdxQEP012", ...words("(?i) (?P<n> (?<m> [:word:] [:^digit:] {1,2}")];
  compareRandom(2000, ({ some, pick }) => pick(signs) + some(8, () => pick(signs)), [..."[]^-\\(){},:abdxQEP012\n\0"]);
});

test("each named set has RE2's members, also when case is ignored", () => {
  const posix = words("alnum alpha ascii blank cntrl digit graph lower print punct space upper word xdigit");
  const properties = words("L Lu Ll Lt LC M Mn N P S Z C Cs Cn Any Ascii Assigned Unknown Greek Common Yi White_Space");
  const sets = [
    ...[..."dswDSW"].map((name) => `\\${name}`),
    ...posix.flatMap((name) => [`[[:${name}:]]`, `[[:^${name}:]]`]),
    ...properties.flatMap((name) => [`\\p{${name}}`, `\\P{${name}}`]),
  ];
  const chars = [
    ...CHARS,
    ..."ǅ\u0345µꀀ\ue000\uffff",
    ...Array.from({ length: 256 }, (_, code) => String.fromCharCode(code)),
  ];
  for (const source of sets.flatMap((set) => [set, `(?i)${set}`])) {
    const [theirs, [, ours]] = [RE2JS.compile(source), pattern(source)];
    assert.equal(
      chars.filter(ours),
      chars.filter((char) => theirs.test(char)),
      source,
    );
  }
});

test("a text that would hold a backtracking engine for ever gets its answer", () => {
  const text = "a".repeat(100_000);
  for (const source of ["^(a+)+b", "(a|aa)*b", "(a*)*b", "a*a*a*a*b", "(.*a){12}b"]) {
    assert.equal([pattern(source)[1](text), pattern(source)[1](`${text}b`)], [false, true], source);
  }
  assert.equal([...search(program("(a+)+b"), text)], []);
  // Each match comes after a look to the end of the text, which must not be taken again.
  assert.is([...search(program("a*b|a"), text)].length, text.length);
});

test("a pattern with more states than are kept stays right", () => {
  const { pick } = dice();
  const [, ours] = pattern("a[abé]{14}$");
  for (let round = 0; round < 40; round++) {
    const text = Array.from({ length: 600 }, () => pick([..."aabé"])).join("");
    assert.is(ours(text), text.at(-15) === "a");
  }
});

test.run();

/** Every `pattern` in the corpus's CRDs and OpenAPI documents, and every literal that a rule gives to `matches`, `find` or `findAll`. */
function realPatterns() {
  const found = new Set();
  const collect = (value) => {
    if (typeof value !== "object" || value === null) return;
    if (typeof value.pattern === "string") found.add(value.pattern);
    const calls = /\.(?:matches|find|findAll)\(\s*(r?)("""|'''|"|')(.*?)\2/gs;
    for (const [, raw, , text] of typeof value.rule === "string" ? value.rule.matchAll(calls) : []) {
      found.add(raw ? text : text.replaceAll("\\\\", "\\"));
    }
    Object.values(value).forEach(collect);
  };
  for (const folder of [shared("corpus", "crds"), shared("corpus", "openapi")]) {
    for (const path of readdirSync(folder, { recursive: true }).filter((path) => /\.(ya?ml|json)$/.test(path))) {
      const text = readFileSync(join(folder, path), "utf8");
      if (/pattern"?:|\.matches\(|\.find/.test(text)) collect(loadAll(text, null, { json: true }));
    }
  }
  return [...found];
}

/** A random walk through a pattern, since a random text would seldom get past its first character. */
function likelyMatch({ steps, start }, { below, pick }, alphabets) {
  let text = "";
  for (let step = steps[start]; step && text.length < 300;) {
    if (step.kind === "char") text += pick(alphabets(step.takes)) ?? "";
    step = steps[step.kind === "fork" && below(2) ? step.otherwise : step.next];
  }
  return text;
}

sharedSuite("real patterns", (test) => {
  test("each agrees with RE2 on texts that match it, and on those texts with a slip", () => {
    const random = dice();
    const chars = [...CHARS, ...Array.from({ length: 95 }, (_, code) => String.fromCharCode(32 + code))];
    const known = new Map();
    const alphabets = (takes) =>
      known.get(takes) ??
      known
        .set(
          takes,
          chars.filter((char) => takes(char.codePointAt(0))),
        )
        .get(takes);
    const sources = realPatterns().filter((source) => !patternFault(source));
    assert.ok(sources.length >= 90, `${sources.length} patterns`);
    for (const source of sources) {
      const steps = program(source);
      const texts = Array.from({ length: 20 * ROUNDS }, () => likelyMatch(steps, random, alphabets));
      const slips = texts.map((text) => {
        const at = random.below(text.length + 1);
        return text.slice(0, at) + random.some(1, () => random.pick(chars)) + text.slice(at + random.below(2));
      });
      assert.ok(compare(source, [...texts, ...slips]) > 0, `nothing matched ${source}`);
    }
  });
});
