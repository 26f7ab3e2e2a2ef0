import { readdirSync } from "node:fs";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { generateTargets } from "../support/project.js";
import { readJson, shared, sharedSuite } from "../support/shared.js";
import { load, mustCompile } from "../support/typescript.js";
import { causesOf } from "../validation/models.js";
import { sample } from "./support/sample.js";

const USES_BASE_URI = /"\$(id|dynamicRef)":"|"\$ref":"[^#]/;
/** As docs/performance.md counts them. */
const CASES = 1026;
const CASES_WITH_ID = 44;

/** The schema as it must be written to stand at `pointer`. */
function movedTo(pointer, value) {
  if (Array.isArray(value)) return value.map((item) => movedTo(pointer, item));
  if (typeof value !== "object" || value === null) return value;
  const moved = ([key, member]) => {
    if (key === "$ref" && typeof member === "string") return [key, pointer + member.slice(1)];
    return [key, key === "enum" || key === "const" ? member : movedTo(pointer, member)];
  };
  return Object.fromEntries(Object.entries(value).map(moved));
}

const allGroups = once(() =>
  readdirSync(shared("corpus", "json-schema"))
    .filter((file) => file !== "format.json")
    .flatMap((file) => readJson(shared("corpus", "json-schema", file)).map((group) => ({ ...group, file }))),
);
const groups = once(() => allGroups().filter(({ schema }) => !USES_BASE_URI.test(JSON.stringify(schema))));

const generated = once(() => {
  const schemas = groups().map(({ schema }, n) => [`Group${n}`, movedTo(`#/components/schemas/Group${n}`, schema)]);
  return sample(Object.fromEntries(schemas));
});

function wrongVerdicts(chosen, models) {
  const wrong = chosen.flatMap(({ file, description, tests }, n) =>
    tests
      .filter(({ data, valid }) => (causesOf(() => models[`Group${n}`].validate(data)).length === 0) !== valid)
      .map((one) => `${file}: ${description}: ${one.description}`),
  );
  return wrong.join("\n");
}

sharedSuite("JSON Schema's test suite", (test) => {
  test("validate() gives every verdict", async () => {
    const { models } = await generated();
    assert.is(wrongVerdicts(groups(), models), "");
    assert.is(groups().flatMap(({ tests }) => tests).length, CASES);
  });

  test("validate() gives every verdict that depends on an $id", async () => {
    const needsMore = /"\$dynamicRef"|"\$ref":"https:\/\/json-schema\.org/;
    const chosen = allGroups().filter(
      ({ schema }) => USES_BASE_URI.test(JSON.stringify(schema)) && !needsMore.test(JSON.stringify(schema)),
    );
    const targets = chosen.map((_, n) => ({ input: `${n}/root.json`, out: `out/${n}` }));
    const dir = generateTargets(targets, Object.fromEntries(chosen.map(({ schema }, n) => [targets[n].input, schema])));
    const models = await load(
      dir,
      chosen.map((_, n) => `export { Root as Group${n} } from "./out/${n}/definitions/index.js";`).join("\n"),
    );
    assert.is(wrongVerdicts(chosen, models), "");
    assert.is(chosen.flatMap(({ tests }) => tests).length, CASES_WITH_ID);
  });

  test("the output compiles", async () => mustCompile((await generated()).dir));
});
