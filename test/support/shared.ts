import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { suite } from "uvu";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SHARED = join(ROOT, "..", "shared");
const hasShared = existsSync(join(SHARED, "corpus"));

/** A path in the folder of real schemas and references that lies beside the repository. */
export const shared = (...parts) => join(SHARED, ...parts);

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const readJsonLines = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Defines and runs a suite that reads `../shared`. Without that folder it says so and skips. */
export function sharedSuite(name, define) {
  const test = suite(name);
  if (hasShared) define(test);
  else {
    console.warn(`SKIPPED: "${name}" needs ${SHARED}`);
    if (process.env.SKIPPED_SUITES) appendFileSync(process.env.SKIPPED_SUITES, `${name}\n`);
    test.skip(name, () => {});
  }
  test.run();
}
