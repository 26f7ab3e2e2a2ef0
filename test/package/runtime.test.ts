import { join } from "node:path";
import { test } from "uvu";
import { project, readTree } from "../support/project.js";
import { ROOT } from "../support/shared.js";
import { COMPILERS, mustCompile } from "../support/typescript.js";

const templates = readTree(join(ROOT, "templates"));

for (const compiler of COMPILERS) {
  test(`every module of the runtime compiles on ${compiler}`, () => {
    // The clients depend on generated modules and on the user's packages, and their own tests compile them.
    mustCompile(project(templates), {
      compiler,
      include: ["_runtime/*.ts", "_runtime/validation"],
      compilerOptions: { skipLibCheck: true },
    });
  });

  test(`the models' base classes compile over kubernetes-models' on ${compiler}`, () => {
    const dir = project({
      ...templates,
      "_runtime/model-base.ts": templates["_runtime/model-base.kubernetes-models.ts"],
    });
    mustCompile(dir, {
      compiler,
      include: ["_runtime/validation/*/model.ts"],
      compilerOptions: { skipLibCheck: true },
    });
  });
}

test.run();
