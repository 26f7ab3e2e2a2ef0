import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { assertLiterals } from "../support/literals.js";
import { once } from "../support/once.js";
import { generateTargets } from "../support/project.js";
import { readJson, ROOT } from "../support/shared.js";
import { COMPILERS, load } from "../support/typescript.js";

const CASES = join(ROOT, "test", "cases");
const cases = readdirSync(CASES).map((name) => ({
  name,
  input: ["input.yaml", "input.json", "inputs"].map((file) => join(CASES, name, file)).find((path) => existsSync(path)),
  ...readJson(join(CASES, name, "values.json")),
}));

const targets = cases.flatMap(({ name, input }) =>
  ["models", "interfaces"].map((emit) => ({ input: [input], out: `${emit}/${name}`, emit })),
);
const generated = once(() => generateTargets(targets));

for (const compiler of COMPILERS) {
  test(`each case's values compile, or do not, on ${compiler}`, () => {
    const probes = cases.flatMap(({ name, apiVersion, kind, accept, rejectByType }) =>
      [
        { module: `models/${name}/${apiVersion}/${kind}`, type: `I${kind}` },
        { module: `interfaces/${name}/${apiVersion.includes("/") ? "" : "core/"}${apiVersion}`, type: kind },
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
    ({ name, apiVersion, kind }, index) =>
      `export { ${kind} as c${index} } from "./models/${name}/${apiVersion}/index.js";`,
  );
  const classes = await load(generated(), source.join("\n"));
  for (const [index, { name, accept }] of cases.entries()) {
    for (const value of accept) {
      const { apiVersion: _apiVersion, kind: _kind, ...data } = value;
      assert.deepEqual(JSON.parse(JSON.stringify(new classes[`c${index}`](data))), value, name);
    }
  }
});

test.run();
