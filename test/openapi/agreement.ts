// node --import tsx test/openapi/agreement.ts [DOCUMENT...]: prints the figures of docs/performance.md, and each
// document's first misses. SEED draws other values, and OFFSET chooses other documents.
import { resolve } from "node:path";
import { corpusDocuments, directoryDocuments, gitHub, stripe } from "./support/documents.js";
import { measure, MEASURES } from "./support/measure.js";

const MISSES_SHOWN = 3;
const { SEED = 1, OFFSET = 0 } = process.env;

const named = process.argv.slice(2).map((name) => ({ name, path: resolve(name) }));
const documents =
  named.length > 0 ? named : [...corpusDocuments(), gitHub(), stripe(), ...directoryDocuments(60, Number(OFFSET))];

const totals = Object.fromEntries(Object.keys(MEASURES).map((key) => [key, { passed: 0, tried: 0 }]));
for (const { name, path } of documents) {
  const schemas = /github\.com\.json$|stripe\.com\.json$/.test(path) ? 150 : 40;
  const result = await measure(path, { schemas, draws: 3, seed: Number(SEED) });
  console.log(name.split(/[\\/]api[\\/]/).at(-1));
  for (const skipped of result.skipped.slice(0, 1))
    console.log(`  Ajv cannot run ${result.skipped.length}, such as ${skipped}`);
  for (const [key, total] of Object.entries(totals)) {
    const trials = result[key] ?? [];
    const misses = trials.filter(({ passed }) => !passed);
    total.tried += trials.length;
    total.passed += trials.length - misses.length;
    for (const { detail } of misses.slice(0, MISSES_SHOWN)) console.log(`  ${key} (${misses.length} missed) ${detail}`);
  }
}

console.log("\n| Measure | Passed | Tried | Share |\n| --- | --: | --: | --: |");
for (const [key, { passed, tried }] of Object.entries(totals)) {
  console.log(
    `| ${MEASURES[key]} | ${passed} | ${tried} | ${(Math.floor((10_000 * passed) / tried) / 100).toFixed(2)}% |`,
  );
}
