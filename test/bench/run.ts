// npm run bench [-- JOB...]: prints the figures of docs/performance.md, with their targets. PAIRS sets how often each job runs.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { clients, clientBundle, streamMemory } from "./clients.js";
import { alone, kubernetes, projects, prometheus, scale, unchanged } from "./generating.js";
import { manifests } from "./manifests.js";
import { plainValidation } from "./openapi.js";
import { operations, operationsCompiler } from "./operations.js";
import { PEERS } from "./measure.js";
import { heading } from "./report.js";
import { bundleSize, compiler, validation, validationGrowth } from "./using.js";

const JOBS = {
  prometheus,
  projects,
  kubernetes,
  unchanged,
  scale,
  alone,
  operations,
  clients,
  manifests,
  operationsCompiler,
  bundleSize,
  clientBundle,
  streamMemory,
  compiler,
  validation,
  plainValidation,
  validationGrowth,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(JOBS);
const unknown = chosen.find((name) => !Object.hasOwn(JOBS, name));
if (unknown) throw new Error(`There is no job "${unknown}". Choose from ${Object.keys(JOBS).join(", ")}.`);
if (!existsSync(join(PEERS, "node_modules"))) execSync("npm ci --ignore-scripts", { cwd: PEERS, stdio: "inherit" });

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
heading();
for (const name of chosen) await JOBS[name]();
