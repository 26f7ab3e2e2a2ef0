import assert from "node:assert/strict";
import { test } from "uvu";
import { CASES as cases } from "../support/cases.js";
import { assertLiterals } from "../support/literals.js";
import { once } from "../support/once.js";
import { generateTargets } from "../support/project.js";
import { COMPILERS, load } from "../support/typescript.js";

const targets = cases.flatMap(({ name, target }) =>
  ["models", "interfaces"].map((emit) => ({ ...target, out: `${emit}/${name}`, emit })),
);
const generated = once(() => generateTargets(targets));

for (const compiler of COMPILERS) {
  test(`each case's values compile, or do not, on ${compiler}`, () => {
    const probes = cases.flatMap(({ name, folder, module, typeName, accept, rejectByType }) =>
      [
        { module: `models/${name}/${folder}/${typeName}`, type: `I${typeName}` },
        { module: `interfaces/${name}/${module}`, type: typeName },
      ].flatMap((place) => [
        ...accept.map((value) => ({ ...place, label: place.module, value, fits: true })),
        ...rejectByType.map((value) => ({ ...place, label: place.module, value, fits: false })),
      ]),
    );
    assertLiterals(generated(), probes, { compiler });
  });
}

test("each accepted value passes through its class unchanged", async () => {
  const source = cases.map(
    ({ name, folder, typeName }, index) =>
      `export { ${typeName} as c${index} } from "./models/${name}/${folder}/index.js";`,
  );
  const classes = await load(generated(), source.join("\n"));
  for (const [index, { name, accept }] of cases.entries()) {
    // A union has no class.
    for (const value of typeof classes[`c${index}`] === "function" ? accept : []) {
      const { apiVersion, kind: _kind, ...fields } = value;
      const data = apiVersion ? fields : value;
      assert.deepEqual(JSON.parse(JSON.stringify(new classes[`c${index}`](data))), value, name);
    }
  }
});

test.run();
