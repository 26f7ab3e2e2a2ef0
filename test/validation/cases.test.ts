import { test } from "uvu";
import * as assert from "uvu/assert";
import { CASES as cases } from "../support/cases.js";
import { once } from "../support/once.js";
import { generateTargets } from "../support/project.js";
import { load } from "../support/typescript.js";
import { causesOf } from "./models.js";

const models = once(() => {
  const dir = generateTargets(cases.map(({ name, target }) => ({ ...target, out: name })));
  const exported = cases.map(
    ({ name, folder, typeName }) => `export { ${typeName} as "${name}" } from "./${name}/${folder}/index.js";`,
  );
  return load(dir, exported.join("\n"));
});

for (const { name, accept, rejectByValidate } of cases) {
  test(`${name}: the class and its instances pass and refuse the case's values`, async () => {
    const Model = (await models())[name];
    for (const value of accept) {
      assert.equal(
        causesOf(() => Model.validate(value)),
        [],
      );
      if (typeof Model !== "function") continue;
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
