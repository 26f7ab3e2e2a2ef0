import { RE2JS } from "re2js";
import * as assert from "uvu/assert";
import * as re2 from "../../templates/_runtime/validation/kubernetes/cel/libraries/regex.js";
import { program } from "../../templates/_runtime/validation/patterns/program.js";
import { search } from "../../templates/_runtime/validation/patterns/search.js";
import { pattern } from "../../templates/_runtime/validation/patterns/pattern.js";
import { readMeter } from "../../templates/_runtime/validation/kubernetes/cel/cost.js";

/** Longer runs: `PATTERN_ROUNDS=50 PATTERN_SEED=7`. */
export const ROUNDS = Number(process.env.PATTERN_ROUNDS ?? 1);

/** Seeded choices. */
export function dice(seed = Number(process.env.PATTERN_SEED ?? 1)) {
  let state = seed;
  const below = (count) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
  const pick = (items) => items[below(items.length)];
  const some = (most, make) => Array.from({ length: below(most + 1) }, make).join("");
  return { below, pick, some };
}

/** Holds our engine to re2js on these texts, and counts those that match. */
export function compare(source, texts) {
  const [theirs, [, test], steps] = [RE2JS.compile(source), pattern(source), program(source)];
  let matching = 0;
  for (const text of texts) {
    const ours = JSON.stringify([test(text), [...search(steps, text)]]);
    const wanted = JSON.stringify([theirs.test(text), re2.findAll(text, source)]);
    readMeter();
    if (ours !== wanted) assert.is(ours, wanted, `${JSON.stringify(source)} on ${JSON.stringify(text)}`);
    matching += Number(test(text));
  }
  return matching;
}
