// Compares `codegen validate` with what a server said of CRDs. Any further words are passed to the command.
//
//   node --import tsx test/definitions/agreement.ts ../shared/corpus/definitions/definitions.jsonl [--schema FILE]
import { spawnSync } from "node:child_process";
import { CLI } from "../support/project.js";
import { readJsonLines } from "../support/shared.js";

const [file, ...flags] = process.argv.slice(2);
const cases = readJsonLines(file);
const { stdout } = spawnSync(process.execPath, [CLI, "validate", "-", "--output", "json", ...flags], {
  input: cases.map(({ object }) => JSON.stringify(object)).join("\n---\n"),
  encoding: "utf8",
  maxBuffer: Infinity,
});
const problems = new Map(JSON.parse(stdout).problems.map((problem) => [(problem.line - 1) / 2, problem]));
const differing = cases.flatMap((one, index) =>
  one.accepted === problems.has(index) ? { ...one, ours: problems.get(index) } : [],
);
for (const { id, ours, causes } of differing)
  console.log(id, ours ? `refused: ${ours.message}` : `missed: ${causes[0].message}`);
const refusals = differing.filter(({ accepted }) => accepted).length;
console.log(`${cases.length - differing.length} of ${cases.length} agree, with ${refusals} false refusals`);
