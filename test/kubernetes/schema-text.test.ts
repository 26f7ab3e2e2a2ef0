import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { assertLiterals } from "../support/literals.js";
import { once } from "../support/once.js";
import { generateTargets, readTree } from "../support/project.js";
import { array, crd, object, string } from "../support/schemas.js";
import { COMPILERS, load } from "../support/typescript.js";

const SEED = Number(process.env.SEED ?? 1);
const RUN = "globalThis.ranSchemaText = true";
const PIECES = [
  ..."\"'`\\\n\r\u2028\0*/@$_-. {}",
  "*/",
  "/*",
  "//",
  "${x}",
  "{{x}}",
  "../",
  "\ud800",
  "@ts-expect-error",
  "@ts-nocheck",
  "/// <reference path='x' />",
  `*/ ${RUN}; /*`,
  `"; ${RUN}; "`,
  `\${${RUN}}`,
  `\n${RUN}\n`,
];
const WORDS = [
  "__proto__",
  "constructor",
  "toString",
  "valueOf",
  "toJSON",
  "validate",
  "prototype",
  "then",
  "new",
  "default",
  "class",
  "static",
  "get",
  "item",
  "spec",
  "status",
  "index",
  "I",
  "Array",
  "Object",
  "Omit",
  "Record",
  "Model",
  "Schema",
  "OptionalTypeMeta",
  "undefined",
];
const piece = fc.oneof(
  fc.constantFrom(...PIECES),
  fc.constantFrom(...WORDS),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const text = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join("")),
);
const name = text.filter((value) => value !== "");
const key = text.filter((value) => !["apiVersion", "kind", "metadata"].includes(value));

/** Each is a schema with a value that satisfies it. */
const { objectOf } = fc.letrec((tie) => ({
  member: fc
    .tuple(
      fc.oneof(
        { maxDepth: 3, depthIdentifier: "schema" },
        fc
          .array(text, { minLength: 1, maxLength: 3 })
          .map((values) => ({ schema: { ...string, enum: values }, value: values[0] })),
        fc.tuple(text, text).map(([value, other]) => ({
          schema: { ...string, default: value, pattern: `|${other.replace(/[^\w\s"'`/\u2028]/g, "")}` },
          value,
        })),
        fc
          .jsonValue({ maxDepth: 2 })
          .map((json) => JSON.parse(JSON.stringify([json])))
          .map((value) => ({
            schema: { "x-kubernetes-preserve-unknown-fields": true, enum: [value], default: value },
            value,
          })),
        tie("objectOf"),
        tie("objectOf").map(({ schema, value }) => ({ schema: array(schema), value: [value] })),
      ),
      text,
    )
    .map(([{ schema, value }, description]) => ({ schema: { ...schema, description }, value })),
  objectOf: fc
    .uniqueArray(fc.tuple(key, tie("member")), { selector: ([first]) => first, maxLength: 5 })
    .map((members) => ({
      schema: object(Object.fromEntries(members.map(([first, { schema }]) => [first, schema]))),
      value: Object.fromEntries(members.map(([first, { value }]) => [first, value])),
    })),
}));

const samples = fc
  .sample(
    fc.record({
      kind: name,
      group: fc.oneof(fc.constant("example.com"), name),
      version: fc.oneof(fc.constant("v1"), name),
      body: objectOf,
      warning: text,
    }),
    { seed: SEED, numRuns: 120 },
  )
  .filter(
    (sample, index, all) =>
      index ===
      all.findIndex(
        ({ kind, group, version }) => kind === sample.kind && group === sample.group && version === sample.version,
      ),
  )
  .map(({ kind, group, version, body, warning }) => ({
    definition: crd(kind, body.schema.properties, { group, version, deprecated: true, deprecationWarning: warning }),
    value: { apiVersion: `${group}/${version}`, kind, metadata: { name: "a" }, ...body.value },
  }));

const generated = once(async () => {
  const targets = ["models", "interfaces"].map((emit) => ({ input: ["crds.json"], out: emit, emit }));
  const dir = generateTargets(targets, { "crds.json": samples.map(({ definition }) => definition) });
  const paths = Object.keys(readTree(`${dir}/models`)).filter((path) =>
    /^(?!_runtime|_schemas).*(?<!\/index)\.ts$/.test(path),
  );
  const modules = paths.map((path) => `models/${path.replace(/\.ts$/, "")}`);
  const loaded = await load(
    dir,
    modules.map((module, index) => `export * as m${index} from "./${module}.js";`).join("\n"),
  );
  const classes = modules.flatMap((module, index) =>
    Object.entries(loaded[`m${index}`]).map(([exported, model]) => ({ module, exported, model })),
  );
  return { dir, found: samples.map(({ value }) => ({ value, ...classes.find(({ model }) => model.is?.(value)) })) };
});

test("arbitrary text in a schema runs nothing, and every key survives", async () => {
  const { found } = await generated();
  assert.ok(found.length > 80);
  for (const { model, value } of found) {
    const instance = new model(value);
    assert.deepEqual(JSON.parse(JSON.stringify(instance)), value);
    instance.validate();
  }
  assert.equal(globalThis.ranSchemaText, undefined);
});

for (const compiler of COMPILERS) {
  test(`it compiles, and its values fit, on ${compiler}`, async () => {
    const { dir, found } = await generated();
    assertLiterals(
      dir,
      found.map(({ module, exported, value }) => ({ label: module, module, type: `I${exported}`, value, fits: true })),
      { compiler },
    );
  });
}

test.run();
