import { readdirSync } from "node:fs";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { readJson, shared, sharedSuite } from "../support/shared.js";
import { mustCompile } from "../support/typescript.js";
import { causesOf } from "../validation/models.js";
import { sample } from "./support/sample.js";

const USES_BASE_URI = /"\$(id|dynamicRef)":"|"\$ref":"[^#]/;
/** As docs/openapi-validation.md counts them. */
const CASES = 1026;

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

const groups = once(() =>
  readdirSync(shared("corpus", "json-schema"))
    .filter((file) => file !== "format.json")
    .flatMap((file) => readJson(shared("corpus", "json-schema", file)).map((group) => ({ ...group, file })))
    .filter(({ schema }) => !USES_BASE_URI.test(JSON.stringify(schema))),
);

const generated = once(() => {
  const schemas = groups().map(({ schema }, n) => [`Group${n}`, movedTo(`#/components/schemas/Group${n}`, schema)]);
  return sample(Object.fromEntries(schemas));
});

sharedSuite("JSON Schema's test suite", (test) => {
  test("validate() gives every verdict", async () => {
    const { models } = await generated();
    const wrong = groups().flatMap(({ file, description, tests }, n) =>
      tests
        .filter(({ data, valid }) => (causesOf(() => models[`Group${n}`].validate(data)).length === 0) !== valid)
        .map((one) => `${file}: ${description}: ${one.description}`),
    );
    assert.is(wrong.join("\n"), "");
    assert.is(groups().flatMap(({ tests }) => tests).length, CASES);
  });

  test("the output compiles", async () => mustCompile((await generated()).dir));
});
