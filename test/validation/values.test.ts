import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { array, integer, object, string } from "../support/schemas.js";
import { load } from "../support/typescript.js";
import { FORMATS } from "./corners/formats.js";
import { CORNERS, generateCorners } from "./corners/index.js";
import { causesOf, crdOf, fieldsAndReasons, generateModels, loadJudge, objectOf } from "./models.js";

const rule = (source) => ({ "x-kubernetes-validations": [{ rule: source }] });
const CRD = crdOf("Thing", {
  spec: object(
    {
      at: { type: "string", format: "date-time" },
      size: { ...integer, default: 1, ...rule("self < 10") },
      tags: array(string, { "x-kubernetes-list-type": "set" }),
      free: { "x-kubernetes-preserve-unknown-fields": true },
      cubed: array(integer, rule("self.all(a, self.all(b, self.all(c, a + b + c >= 0))) || true")),
      many: array(array(integer, rule("self.all(a, self.all(b, true))"))),
      doubled: { ...string, ...rule(`[self]${".map(s, s + s)".repeat(40)}.size() == 1`) },
      amount: { ...string, ...rule("quantity(self).isGreaterThan(quantity('1'))") },
      slow: { ...string, pattern: "^(a+)+$" },
    },
    { required: ["size"] },
  ),
});

const models = once(() => {
  const { dir } = generateModels(["crd.json"], { files: { "crd.json": CRD } });
  return load(dir, `export * from "./out/example.com/v1/Thing.js"; export * from "./out/_runtime/index.js";`);
});
const thing = (spec) => objectOf("Thing", { spec });
const causesIn = async (value) => {
  const { Thing } = await models();
  return causesOf(() => Thing.validate(value));
};

test("the message names the object, then has a line for each cause", async () => {
  const { Thing, ValidationError } = await models();
  const lines = [
    'The Thing "sample" is invalid:',
    '* spec.size: Invalid value: "integer": failed rule: self < 10',
    '* spec.tags[1]: Duplicate value: "a"',
  ];
  assert.throws(
    () => new Thing(thing({ size: 10, tags: ["a", "a"] })).validate(),
    (error) => error instanceof ValidationError && (assert.equal(error.message.split("\n").sort(), lines.sort()), true),
  );
});

test("undefined is absent, and a Date or a nested model is its JSON", async () => {
  const { ThingSpec } = await models();
  assert.equal(await causesIn(thing({ at: new Date(0), size: undefined, typo: undefined })), []);
  assert.equal(await causesIn(thing(new ThingSpec({ size: 2 }))), []);
  assert.equal(fieldsAndReasons(await causesIn(thing(new ThingSpec({ size: 20 })))), ["spec.size FieldValueInvalid"]);
  assert.equal(fieldsAndReasons(await causesIn(thing({ size: new Date(0) }))), ["spec.size FieldValueTypeInvalid"]);
});

test("a part of a kind is held to its own schema, with no metadata", async () => {
  const { ThingSpec } = await models();
  assert.equal(
    causesOf(() => new ThingSpec({}).validate()),
    [],
  );
  assert.equal(fieldsAndReasons(causesOf(() => ThingSpec.validate({ size: 10 }))), ["size FieldValueInvalid"]);
});

test("a Set is a list only in an instance, whose toJSON makes it one", async () => {
  const { Thing } = await models();
  const value = thing({ tags: new Set(["a"]) });
  assert.equal(
    causesOf(() => new Thing(value).validate()),
    [],
  );
  assert.match((await causesIn(value))[0].message, "spec.tags cannot be sent as JSON: it is a Set");
});

test("another kind, or none, is refused", async () => {
  const causes = await causesIn({ kind: "Other", metadata: { name: "a" } });
  assert.equal(fieldsAndReasons(causes), ["apiVersion FieldValueRequired", "kind FieldValueNotSupported"]);
});

test("what has no JSON is a ValidationError", async () => {
  const { Thing } = await models();
  const cycle = {};
  cycle.left = cycle.right = cycle;
  const nest = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, {});
  const throwing = Object.defineProperty({}, "a", { enumerable: true, get: () => assert.unreachable() });
  const endless = {
    *[Symbol.iterator]() {
      for (;;) yield 1;
    },
  };
  const strange = [1n, NaN, Infinity, () => {}, Symbol(), new Map(), Promise.resolve(), cycle, throwing, endless];
  const deep = [nest(10_000, (inner) => [inner]), nest(10_000, (a) => ({ a })), nest(60, (inner) => [inner, inner])];
  for (const free of [...strange, ...deep]) {
    assert.equal(fieldsAndReasons(await causesIn(thing({ free }))), [" BadRequest"]);
    assert.equal(fieldsAndReasons(causesOf(() => new Thing(thing({ free })).validate())), [" BadRequest"]);
  }
  for (const value of [undefined, null, 1, "a", [], ...strange]) assert.ok((await causesIn(value)).length > 0);
});

test("no object can make a rule or a pattern run on", async () => {
  for (const spec of [{ cubed: Array(2000).fill(1) }, { doubled: "a" }, { amount: "1e2000000000" }]) {
    assert.match((await causesIn(thing(spec)))[0].message, "cost limit exceeded");
  }
  const many = await causesIn(thing({ many: Array(40).fill(Array(900).fill(1)) }));
  assert.equal(
    many.map(({ message }) => /ran out of cost budget/.test(message)),
    [true],
  );
  assert.match((await causesIn(thing({ slow: `${"a".repeat(100_000)}b` })))[0].message, "should match");
  assert.equal(await causesIn(thing({ cubed: [1, 2] })), []);
});

test("a long list of unique items is checked to its end", async () => {
  const tags = [...Array.from({ length: 200_000 }, (_, index) => `t${index}`), "t0"];
  assert.equal(fieldsAndReasons(await causesIn(thing({ tags }))), ["spec.tags[200000] FieldValueDuplicate"]);
});

const judgeCorner = once(() => loadJudge(generateCorners().dir));

test("each format copes with a megabyte of its own samples", async () => {
  const judge = await judgeCorner();
  for (const [format, [[sample]]] of Object.entries(FORMATS)) {
    const texts = [sample, sample.slice(0, 2), " ", "1", "a."].map(
      (part) => `\0${part.repeat(1e6 / (part.length || 1))}`,
    );
    const causes = judge(objectOf("Format", { [format]: [...texts, ...texts.map((text) => `${text.slice(1)}\0`)] }));
    assert.ok(causes.every(({ reason, message }) => reason === "FieldValueTypeInvalid" && message.length < 500));
  }
});

function deepFreeze(value) {
  if (typeof value === "object" && value) for (const inner of Object.values(Object.freeze(value))) deepFreeze(inner);
  return value;
}

const key = fc.constantFrom("a", "b", "name", "kind", "metadata", "constructor", "__proto__", "toJSON");
const values = [fc.integer({ min: -2, max: 3 }), fc.constantFrom(0.5, "a", "", true, null, undefined)];
const places = [CORNERS.schemas, CORNERS.roots].flatMap(({ crd: { spec } }) =>
  Object.keys(spec.versions[0].schema.openAPIV3Schema.properties).map((field) => [spec.names.kind, field]),
);
const anyObject = fc
  .tuple(fc.constantFrom(...places), fc.anything({ key, values, maxDepth: 3 }))
  .map(([[kind, field], value]) => objectOf(kind, { [field]: value }));

test("any value in any field is judged as its JSON is, and left unchanged", async () => {
  const judge = await judgeCorner();
  const property = fc.property(anyObject, (object) => {
    // A change to a frozen object would throw, and show as a BadRequest that the thawed copy lacks.
    const frozen = deepFreeze(object);
    assert.equal(judge(frozen), judge(JSON.parse(JSON.stringify(frozen))));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("the quick pass takes nothing that the full check refuses", async () => {
  const judge = await judgeCorner();
  let accepted = 0;
  const property = fc.property(anyObject, (object) => {
    const causes = judge(object);
    // Only plain objects are walked quickly, so a copy with no prototype gets the full check.
    assert.equal(causes, judge(Object.assign(Object.create(null), object)));
    if (causes.length === 0) accepted++;
  });
  fc.assert(property, { seed: 2, numRuns: 10_000 });
  assert.ok(accepted > 500, `only ${accepted} were accepted`);
});

test.run();
