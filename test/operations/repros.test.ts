import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { suite } from "uvu";
import { once } from "../support/once.js";
import { generateTargets, readTree, writeFiles } from "../support/project.js";
import { bundle, mustCompile } from "../support/typescript.js";

const test = suite("operations: small programs, each with a README");

const FOLDER = join(import.meta.dirname, "repros");
const NAMES = readdirSync(FOLDER);

const dir = once(() => {
  const files = readTree(FOLDER);
  const targets = NAMES.map((name) => ({
    input: [`${name}/input.yaml`],
    out: `${name}/out`,
    operations: true,
    int64: /--int64 (\w+)/.exec(files[`${name}/check.ts`])?.[1],
  }));
  return generateTargets(targets, files);
});

test("they compile", () => mustCompile(dir(), { compilerOptions: { types: ["node"], skipLibCheck: true } }));
for (const name of NAMES) {
  test(name, async () => {
    writeFiles(dir(), { [`${name}.mjs`]: bundle(dir(), `import "./${name}/check.js";`, { platform: "node" }) });
    await import(pathToFileURL(join(dir(), `${name}.mjs`)).href);
  });
}

test.run();
