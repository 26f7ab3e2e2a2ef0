// Runs each folder of tests that needs only Node in a process of its own, as many at once as there are cores.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";

const NEED_MORE = ["browser", "cluster", "servers", "toolchains"];
const UVU = ["--import", "tsx", "node_modules/uvu/bin.js"];

const countIn = (folder) => readdirSync(`test/${folder}`).filter((name) => name.endsWith(".test.ts")).length;
// The largest go first, so that no core is left with a long one at the end.
const waiting = readdirSync("test")
  .filter((folder) => !NEED_MORE.includes(folder) && countIn(folder) > 0)
  .sort((a, b) => countIn(b) - countIn(a));

const totals = { Total: 0, Passed: 0, Skipped: 0 };
const failed = [];

async function work() {
  for (let folder; (folder = waiting.shift());) {
    const args = [...UVU, `test/${folder}`, "\\.test\\.ts$"];
    const env = { ...process.env, NO_COLOR: "1" };
    const [error, output] = await new Promise((done) => {
      execFile(process.execPath, args, { env, maxBuffer: 2 ** 28 }, (error, out, err) => done([error, err + out]));
    });
    console.log(`test/${folder}\n${output}`);
    const counts = [...output.matchAll(/^ {2}(Total|Passed|Skipped): +(\d+)$/gm)];
    for (const [, name, count] of counts) totals[name] += Number(count);
    // A process that ends before its summary has not passed, whatever its status.
    if (error || counts.length === 0) failed.push(folder);
  }
}

await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
if (failed.length > 0) console.log(`Failed: ${failed.join(", ")}`);
console.log(`${totals.Passed} passed, ${totals.Total - totals.Passed} failed, ${totals.Skipped} skipped`);
process.exitCode = failed.length > 0 ? 1 : 0;
