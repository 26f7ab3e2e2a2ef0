import { spawnSync } from "node:child_process";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { CLI, tempDir } from "../support/project.js";
import { ROOT } from "../support/shared.js";

export const PEERS = join(ROOT, "test", "bench", "peers");
export const PAIRS = Number(process.env.PAIRS ?? 5);
/** For a result that lies closer to its target than one round does to the next. */
export const CLOSE_PAIRS = 3 * PAIRS;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function bytesIn(dir) {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, entry) => sum + statSync(join(entry.parentPath, entry.name)).size, 0);
}

/** Runs one whole Node process. */
export function runNode(args, cwd, env = {}) {
  // Extra certificates slow the start of every Node process, which would flatter a ratio against `node -e 0`.
  const { NODE_EXTRA_CA_CERTS: _certificates, ...inherited } = process.env;
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ["--require", join(ROOT, "test/bench/peak-memory.cjs"), ...args],
    {
      cwd,
      env: { ...inherited, ...env },
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    },
  );
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${args.join(" ")} exited ${status}:\n${(output[1] + output[2]).slice(0, 2000)}`);
  return { seconds, peakMB: (Number(output[3]) * 1024) / 1e6 };
}

/** Each tool writes to `out` in its working folder, and keeps any cache there too. */
export const tools = {
  ours: (input, ...flags) => [CLI, input, "--out", "out", ...flags],
  crdGenerate: (input) => [
    join(PEERS, "node_modules/@kubernetes-models/crd-generate/bin/crd-generate.js"),
    "--input",
    input,
    "--output",
    "out",
  ],
  cdk8s: (input) => [
    join(PEERS, "node_modules/cdk8s-cli/bin/cdk8s"),
    "import",
    input,
    "--language",
    "typescript",
    "--output",
    "out",
    "--no-save",
    "--no-check-upgrade",
  ],
  openapiTypescript: (input) => [
    join(PEERS, "node_modules/openapi-typescript/bin/cli.js"),
    input,
    "--output",
    "out/types.ts",
  ],
  heyApi: (input) => [join(PEERS, "node_modules/@hey-api/openapi-ts/bin/run.js"), "--input", input, "--output", "out"],
  orval: (input) => [
    join(PEERS, "node_modules/orval/dist/bin/orval.mjs"),
    "--input",
    input,
    "--output",
    "out/api.ts",
    "--client",
    "fetch",
  ],
};

export const runIn = (dir, args) => runNode(args, dir, { JUKEGEN_CACHE_DIR: join(dir, "cache") });

/** A job that starts with no output and no cache. */
export const cold = (args) => () => {
  const dir = tempDir();
  const result = { ...runIn(dir, args), outputMB: bytesIn(join(dir, "out")) / 1e6 };
  rmSync(dir, { recursive: true });
  return result;
};

/** Runs the jobs in turn, several times. Gives each one's medians, and the first's median time over its own. */
export function inTurn(jobs, rounds = PAIRS) {
  const results = Array.from({ length: rounds }, () => jobs.map((job) => job()));
  const medians = jobs.map((_, index) =>
    Object.fromEntries(
      Object.keys(results[0][index]).map((key) => [key, median(results.map((round) => round[index][key]))]),
    ),
  );
  return medians.map((own) => ({ ...own, ratio: medians[0].seconds / own.seconds }));
}
