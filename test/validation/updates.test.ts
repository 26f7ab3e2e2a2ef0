import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { writeFiles } from "../support/project.js";
import { object, string } from "../support/schemas.js";
import { COMPILERS, load, mustCompile } from "../support/typescript.js";
import { UPDATED, UPDATES } from "./corners/updates.js";
import { runJudge } from "./direct.js";
import { causesOf, crdOf, fieldsAndReasons, generateModels, objectOf } from "./models.js";

const SIMPLE = crdOf("Simple", { spec: object({ a: string }) });
const generated = once(() => generateModels(["a.json", "b.json"], { files: { "a.json": UPDATED, "b.json": SIMPLE } }));
const models = once(() => load(generated().dir, `export * from "./out/example.com/v1/index.js";`));
const run = runJudge([UPDATED, SIMPLE]);
const update = (spec, metadata) => objectOf("Update", { spec, metadata: { name: "a", ...metadata } });

test("our own updates get the server's causes, printed or run", async () => {
  const { Update } = await models();
  for (const { name, object, old, subresource, expected } of UPDATES) {
    const causes = causesOf(() => Update.validate(object, { old, subresource }));
    assert.equal(fieldsAndReasons(causes), expected, name);
    assert.equal(run(object, { old, subresource }), causes, name);
  }
});

test("a model or a part of one can be either side of an update", async () => {
  const { Update, UpdateSpec } = await models();
  const [old, next] = [2, 1].map((told) => new Update(update({ told })));
  assert.match(causesOf(() => next.validate({ old }))[0].message, "it was 2");
  old.validate({ old: next });
  next.validate({ old: undefined });
  const causes = causesOf(() => new UpdateSpec({ fixed: 1, small: 9 }).validate({ old: { fixed: 2, small: 9 } }));
  assert.equal(fieldsAndReasons(causes), ["fixed FieldValueInvalid"]);
});

test("an update keeps its identity, and adds no finalizer to what is being deleted", () => {
  const causes = (before, now) => fieldsAndReasons(run(update({}, now), { old: update({}, before) }));
  assert.equal(causes({ namespace: "a", uid: "1", resourceVersion: "7" }, {}), []);
  assert.equal(causes({}, { name: "b" }), ["metadata.name FieldValueInvalid"]);
  assert.equal(causes({ namespace: "a" }, { namespace: "b" }), ["metadata.namespace FieldValueInvalid"]);
  const deleted = { deletionTimestamp: "2024-01-02T03:04:05Z", finalizers: ["a/b", "a/c"] };
  assert.equal(causes(deleted, { finalizers: ["a/b"] }), []);
  assert.equal(causes(deleted, { finalizers: ["a/d"] }), ["metadata.finalizers FieldValueForbidden"]);
});

test("an old value that cannot be the object's is refused, and so is a status subresource that does not exist", () => {
  for (const old of ["a", [], { spec: 1n }, objectOf("Simple")])
    assert.match(run(update({}), { old })[0].message, "old");
  assert.equal(run(update({}), { old: { spec: { gone: 1, fixed: [] }, metadata: 1 } }), []);
  const simple = objectOf("Simple");
  assert.match(run(simple, { old: simple, subresource: "status" })[0].message, "no status subresource");
  assert.throws(() => run(simple, { subresource: "scale" }), /must be "status"/);
});

test("a status can be judged with no old object", () => {
  const causes = run(objectOf("Update", { spec: { small: 9 }, status: { small: 9 } }), { subresource: "status" });
  assert.equal(fieldsAndReasons(causes), ["status.small FieldValueInvalid"]);
});

test("releases before 1.30 let off no old fault", () => {
  const value = update({ small: 9 });
  const countIn = (kubernetesVersion) => runJudge([UPDATED], { kubernetesVersion })(value, { old: value }).length;
  assert.equal([countIn("1.29"), countIn("1.30")], [1, 0]);
});

test("thousands of old faults do not hide a new one", () => {
  const byName = Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [index, { small: 9 }]));
  const causes = run(update({ byName, small: 9 }), { old: update({ byName }) });
  assert.equal(fieldsAndReasons(causes), ["spec.small FieldValueInvalid"]);
});

for (const compiler of COMPILERS) {
  test(`the options are typed on ${compiler}`, () => {
    const source = `
      import { Simple, Update } from "./out/example.com/v1/index.js";
      export function check(value: unknown, old: Update | undefined): number | undefined {
        for (const kind of [Simple, Update]) kind.validate(value, { old });
        new Update().validate({ old, subresource: "status" });
        // @ts-expect-error
        new Update().validate({ subresource: "scale" });
        Update.validate(value, { old });
        return value.spec?.small;
      }`;
    mustCompile(writeFiles(generated().dir, { "use.ts": source }), { compiler });
  });
}

test.run();
