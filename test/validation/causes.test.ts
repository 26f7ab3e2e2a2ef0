// What a cause says, how many there are, and how the release and the size of a rule bear on them.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { array, integer, object, string } from "../support/schemas.js";
import { mustCompile } from "../support/typescript.js";
import { CORNERS } from "./corners/index.js";
import { runJudge } from "./direct.js";
import { crdOf, fieldsAndReasons, generateModels, loadJudge, objectOf } from "./models.js";

const ruled = (schema, rule, more) => ({ ...schema, "x-kubernetes-validations": [{ rule, ...more }] });
const mapOf = (additionalProperties) => ({ type: "object", additionalProperties });

/** Judges one object of a kind with these properties. */
function judged(properties, body, { release = "1.34", ...how } = {}) {
  const warnings = [];
  const judge = runJudge([crdOf("Kind", properties)], { kubernetesVersion: release }, warnings);
  return { causes: judge(objectOf("Kind", body), how), warnings };
}
const pathsOf = (...args) => judged(...args).causes.map(({ path }) => path);

test("a path tells a key with dots from a nested one", () => {
  assert.equal(pathsOf({ a: mapOf(array(integer)) }, { a: { "b.c": [1, "x"] } }), [["a", "b.c", 1]]);
  assert.equal(pathsOf({ a: object({}) }, { a: { "b.c": 1 } }), [["a", "b.c"]]);
  assert.equal(pathsOf({ a: object({ b: string }, { required: ["b"] }) }, { a: {} }), [["a", "b"]]);
  assert.equal(pathsOf({ a: { ...integer, not: {} } }, { a: 1 }), [["a"]]);
  assert.equal(pathsOf({ a: ruled(mapOf(integer), "false", { fieldPath: "['b.c']" }) }, { a: {} }), [["a", "b.c"]]);
  assert.equal(pathsOf({}, { metadata: { name: "a", labels: { "a.b": "-" } } }), [["metadata", "labels", "a.b"]]);
  assert.equal(pathsOf({}, { metadata: { name: "a", labels: { "a.b": 1 } } }), [["metadata", "labels", "a.b"]]);
});

test("the path of every corner's cause spells its field", () => {
  const judge = runJudge(Object.values(CORNERS).map(({ crd }) => crd));
  const causes = Object.values(CORNERS).flatMap(({ samples }) => samples.flatMap(({ object }) => judge(object)));
  const spelled = (steps) => steps.join("").replace(/[.[\]\d]/g, "");
  for (const { path, field } of causes.filter(({ field }) => field !== "<nil>"))
    assert.ok(spelled(path).startsWith(spelled([field])), `${field} at ${path}`);
});

test("a version that is not served takes nothing", () => {
  const judge = runJudge([crdOf("Gone", {}, { version: { served: false } })]);
  assert.equal(judge(objectOf("Gone")), [
    {
      field: "",
      path: ["apiVersion"],
      reason: "BadRequest",
      message: "example.com/v1 is not served: use another version",
    },
  ]);
});

test("a built-in kind's value of a wrong type is one cause, and its bytes are never shown", () => {
  const kind = (name, values) => ({
    ...object({ apiVersion: string, kind: string, data: mapOf(values) }),
    "x-kubernetes-group-version-kind": [{ group: "example.k8s.io", version: "v1", kind: name }],
  });
  const definitions = {
    "io.k8s.api.example.v1.Text": kind("Text", string),
    "io.k8s.api.example.v1.Key": kind("Key", { ...string, format: "byte" }),
  };
  const judge = runJudge([
    { swagger: "2.0", info: { title: "Kubernetes", version: "v1.34.0" }, paths: {}, definitions },
  ]);
  const causesOf = (kind, config) => judge({ apiVersion: "example.k8s.io/v1", kind, data: { config } });
  for (const config of [{ a: "b" }, [{ a: "b" }]])
    assert.equal(fieldsAndReasons(causesOf("Text", config)), ["data.config FieldValueTypeInvalid"]);
  assert.not.match(causesOf("Key", "hunter2!")[0].message, "hunter2");
});

test("a check stops after 1,000 causes of any sort, and says so", () => {
  const many = (value) => Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`k${index}`, value]));
  const properties = {
    typed: array(string),
    closed: object({}),
    ruled: mapOf(ruled(integer, "self > 1")),
    set: array(integer, { "x-kubernetes-list-type": "set" }),
    branched: { ...array(integer), anyOf: [{ items: { minimum: 5 } }] },
  };
  for (const body of [
    { typed: Array(1_500_000).fill(1) },
    { closed: many(1) },
    { ruled: many(1) },
    { set: Array.from({ length: 5000 }, (_, index) => index >> 1) },
    { branched: Array(5000).fill(1) },
    { metadata: { name: "a", labels: many(1) } },
  ]) {
    const { causes } = judged(properties, body);
    assert.equal([causes.length, causes.at(-1).reason], [1001, "TooManyErrors"], Object.keys(body)[0]);
  }
  assert.is(judged(properties, { typed: Array(1000).fill(1) }).causes.length, 1000);
});

test("on request, an unknown field or malformed metadata hides no other cause", () => {
  const args = [{ a: ruled(integer, "self > 1") }, { a: 1, b: 1, metadata: { name: "a", labels: { a: 1 } } }];
  assert.equal(fieldsAndReasons(judged(...args).causes), [" BadRequest"]);
  assert.equal(fieldsAndReasons(judged(...args, { everything: true }).causes), [
    " BadRequest",
    "a FieldValueInvalid",
    "b UnknownField",
  ]);
});

test("from 1.35 a rule's message shows a scalar, and nothing of an object or a list", () => {
  const properties = { a: ruled(integer, "false"), b: ruled(object({}), "false"), c: ruled(array(string), "false") };
  const messagesIn = (release) =>
    judged(properties, { a: 7, b: {}, c: [] }, { release }).causes.map(({ message }) =>
      message.replace(": failed rule: false", ""),
    );
  assert.equal(messagesIn("1.34"), ['Invalid value: "integer"', 'Invalid value: "object"', 'Invalid value: "array"']);
  assert.equal(messagesIn("1.35"), ["Invalid value: 7", "Invalid value", "Invalid value"]);
});

test("from 1.36 a bound outside its format refuses every value, with a warning", () => {
  const args = [{ a: { ...integer, format: "int32", maximum: 4294967295 } }, { a: 1 }];
  assert.equal(judged(...args, { release: "1.35" }), { causes: [], warnings: [] });
  const { causes, warnings } = judged(...args, { release: "1.36" });
  assert.equal(
    causes.map(({ field, path }) => [field, path]),
    [["<nil>", ["a"]]],
  );
  assert.match(warnings[0].message, "maximum 4294967295 does not fit the format int32");
  assert.match(warnings[0].at.pointer, /properties\/a$/);
});

test("a function that the release lacks is a warning, and is still evaluated", () => {
  for (const [rule, since] of [
    ["self.includes(2)", 38],
    ["self.sort() == []", 35],
    ["self.all(i, v, v > 1)", 33],
    ["isIP('a')", 31],
    ["self[?3].hasValue()", 29],
  ]) {
    const inRelease = (minor) => judged({ a: ruled(array(integer), rule) }, { a: [1] }, { release: `1.${minor}` });
    assert.equal(inRelease(since).warnings, []);
    const { causes, warnings } = inRelease(since - 1);
    assert.equal([causes.length, warnings.map(({ code }) => code)], [1, ["later-function"]], rule);
  }
});

test("a rule may join thousands of terms, and one that nests too deeply is a short warning with its place", async () => {
  const terms = (count, joint, term) => Array.from({ length: count }, (_, index) => term(index)).join(joint);
  const crd = crdOf("Long", {
    any: ruled(
      integer,
      terms(2000, " || ", (index) => `self == ${index}`),
    ),
    all: ruled(
      integer,
      terms(2000, " && ", (index) => `self != ${index}`),
    ),
    sum: ruled(integer, `${terms(200, " + ", () => "self")} == 200`),
    deep: ruled(integer, `${terms(9000, " + ", () => "self")} > 0`),
    negated: ruled(integer, `${"!".repeat(50_000)}true`),
  });
  const { dir, stderr } = generateModels(["crd.json"], { files: { "crd.json": crd } });
  assert.equal(stderr.match(/(?<=properties\/)\w+(?=\/x-kubernetes-validations\/0: .{0,600}nested too deeply)/g), [
    "deep",
    "negated",
  ]);
  mustCompile(dir);
  for (const judge of [await loadJudge(dir), runJudge([crd])]) {
    assert.equal(judge(objectOf("Long", { any: 1999, all: 2000, sum: 1 })), []);
    assert.equal(
      judge(objectOf("Long", { any: 2000, all: 1999, sum: 2 })).map(({ field }) => field),
      ["any", "all", "sum"],
    );
  }
});

test.run();
