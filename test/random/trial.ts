import { join } from "node:path";
import { generate } from "../../generator/index.js";
import { project, writeFiles } from "../support/project.js";
import { typeErrors } from "../support/typescript.js";
import { randomCase } from "./documents.js";

/**
 * Generates each seed's case into a folder of its name, and compiles them together. `refused` has the seeds whose
 * documents got a clear error, and `failures` has each crash and each type error.
 */
export async function trySeeds(seeds, compiler) {
  const dir = project();
  const [refused, failures] = [[], []];
  for (const seed of seeds) {
    const { document, settings } = randomCase(seed);
    writeFiles(dir, { [`${seed}.json`]: document });
    await generate({ input: join(dir, `${seed}.json`), out: join(dir, `${seed}`), ...settings }).catch((error) => {
      if (error.cause) failures.push(`${seed}: ${error.cause.stack.slice(0, 600)}`);
      else refused.push(`${seed}: ${error.diagnostics.find(({ severity }) => severity === "error").message}`);
    });
  }
  return { refused, failures: [...failures, ...typeErrors(dir, { compiler })] };
}

export const seedsFrom = (first, count) => Array.from({ length: count }, (_, index) => first + index);
