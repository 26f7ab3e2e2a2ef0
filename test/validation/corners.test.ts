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

test("no rule of the corners is left out", () => assert.not.match(generated().stderr, "warning"));

for (const compiler of COMPILERS) {
  test(`every function and format compiles on ${compiler}`, () => {
    mustCompile(generated().dir, { compiler, compilerOptions: { noUnusedParameters: true } });
  });
}

test.run();
