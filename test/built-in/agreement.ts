// Prints how far validate() agrees with recorded verdicts on built-in kinds, then each disagreement.
//
//   node --import tsx test/built-in/agreement.ts [FILE.jsonl...]
import { readJsonLines, shared } from "../support/shared.js";
import { describe, judgeFor, score } from "./score.js";

const given = process.argv.slice(2);
const files =
  given.length > 0 ? given : ["slips", "verdicts", "updates"].map((set) => shared("corpus", set, "builtin.jsonl"));
const judge = judgeFor(shared("corpus", "kubernetes", "swagger-1.34.json"));
const table = {};
const details = [];
for (const file of files) {
  const result = score(readJsonLines(file), judge);
  table[file] = Object.fromEntries(Object.entries(result).map(([name, cases]) => [name, cases.length]));
  for (const name of ["refused", "missed", "otherCauses"]) {
    if (result[name].length > 0) details.push(`${file}, ${name}:`, ...result[name].map(describe));
  }
}
console.table(table);
for (const line of details) console.log(line);
