import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { COMPILERS, mustCompile } from "../support/typescript.js";
import { assertCorner, CORNERS, generateCorners } from "./corners/index.js";
import { loadJudge } from "./models.js";

const generated = once(generateCorners);
const judge = once(() => loadJudge(generated().dir));

for (const [name, corner] of Object.entries(CORNERS)) {
  test(`validate() judges our own ${name} as the server does`, async () => assertCorner(corner, await judge()));
}

test("no rule of the corners is left out, and the only warnings are of functions that came after 1.34", () => {
  const warnings = generated().stderr.match(/^warning: .*/gm);
  const later = warnings.map((line) => /\/items\/1\/.* Kubernetes 1\.34 has no (\w+)/.exec(line)?.[1]);
  assert.equal(later, ["sort", "sortBy", "flatten", "slice", "slice"]);
});

for (const compiler of COMPILERS) {
  test(`every function and format compiles on ${compiler}`, () => {
    mustCompile(generated().dir, { compiler, compilerOptions: { noUnusedParameters: true } });
  });
}

test.run();
