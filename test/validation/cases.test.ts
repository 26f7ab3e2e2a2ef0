import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { generateTargets } from "../support/project.js";
import { readJson, ROOT } from "../support/shared.js";
import { load } from "../support/typescript.js";
import { causesOf } from "./models.js";

const CASES = join(ROOT, "test", "cases");
const cases = readdirSync(CASES).map((name) => ({ name, ...readJson(join(CASES, name, "values.json")) }));

const models = once(() => {
  const inputOf = (name) =>
    ["input.yaml", "input.json", "inputs"].map((file) => join(CASES, name, file)).filter(existsSync);
  const dir = generateTargets(cases.map(({ name }) => ({ input: inputOf(name), out: name })));
  const exported = cases.map(
    ({ name, apiVersion, kind }) => `export { ${kind} as "${name}" } from "./${name}/${apiVersion}/index.js";`,
  );
  return load(dir, exported.join("\n"));
});

for (const { name, accept, rejectByValidate = [] } of cases) {
  test(`${name}: the class and its instances pass and refuse the case's values`, async () => {
    const Model = (await models())[name];
    for (const value of accept) {
      assert.equal(
        causesOf(() => Model.validate(value)),
        [],
      );
      assert.equal(
        causesOf(() => new Model(value).validate()),
        [],
      );
    }
    for (const value of rejectByValidate) {
      assert.ok(causesOf(() => Model.validate(value)).length > 0, `passes: ${JSON.stringify(value)}`);
    }
  });
}

test.run();
