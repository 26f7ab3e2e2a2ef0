import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { readTree, writeFiles } from "../support/project.js";
import { array, integer, object, string } from "../support/schemas.js";
import { bundle, mustCompile, typeErrors } from "../support/typescript.js";
import { crdOf, fieldsAndReasons, generateModels, loadJudge, objectOf } from "./models.js";

const ruled = (schema, ...rules) => ({ ...schema, "x-kubernetes-validations": rules });

function generate(crds, target) {
  return generateModels(["crds.json"], {
    files: { "crds.json": { apiVersion: "v1", kind: "List", items: crds } },
    target,
  });
}

test("the validator's modules are spared a user's compiler, and not these tests'", () => {
  const { dir } = generate([crdOf("Plain", { a: integer })]);
  const marked = Object.entries(readTree(join(dir, "out"))).filter(([, text]) => text.includes("@ts-nocheck"));
  assert.equal(
    marked.filter(([path]) => !/^(_schemas|_runtime)\//.test(path)),
    [],
  );
  const [path, text] = marked.find(([name]) => name.startsWith("_schemas"));
  writeFiles(dir, { [`out/${path}`]: text.replace('"integer"', '"whole"') });
  assert.match(typeErrors(dir).join(), '"whole"');
});

test("a rule or pattern that cannot be checked is a warning with its place, and the rest are checked", async () => {
  const { dir, stderr } = generate([
    crdOf("Odd", {
      a: ruled(
        integer,
        { rule: "self >" },
        { rule: "math.abs(self) > 1" },
        { rule: "request.size() > 1" },
        { rule: "self > 0", message: "too small", messageExpression: "self.shout()" },
      ),
      b: { ...string, pattern: "^(?!x)", maxLength: 1 },
      c: { ...integer, allOf: [ruled({}, { rule: "self > 7" })] },
    }),
  ]);
  for (const warning of [
    /a\/x-kubernetes-validations\/0: .* rule "self >": it is not valid CEL/,
    /a\/x-kubernetes-validations\/1: .* no function math.abs with 1 argument/,
    /a\/x-kubernetes-validations\/2: .*request/,
    /a\/x-kubernetes-validations\/3: .* messageExpression "self.shout\(\)"/,
    /properties\/b: .* pattern "\^\(\?!x\)"/,
    /c\/allOf\/0\/x-kubernetes-validations\/0: .* inside allOf/,
  ]) {
    assert.match(stderr, warning);
  }
  const judge = await loadJudge(dir);
  assert.match(judge(objectOf("Odd", { a: 0 }))[0].message, "too small");
  assert.equal(fieldsAndReasons(judge(objectOf("Odd", { b: "xx" }))), ["b FieldValueTooLong"]);
});

test("text in a rule stays text", async () => {
  const text = '`${a}` */ \\ " \u2028 \u000e\u000f </script>';
  const rule = `self != ${JSON.stringify(text)} && [1].all(class, [class].all(get, [get].all(_, true)))`;
  const { dir } = generate([crdOf("Text", { [text]: ruled({ ...string, default: text }, { rule, message: text }) })]);
  mustCompile(dir);
  const expected = [
    { field: text, path: [text], reason: "FieldValueInvalid", message: `Invalid value: "string": ${text}` },
  ];
  assert.equal((await loadJudge(dir))(objectOf("Text", {})), expected);
});

test("a v1beta1 CRD keeps nulls and unknown fields, and reports as Kubernetes 1.21 did", async () => {
  const owner = object({ uid: string }, { required: ["uid"] });
  const { spec, ...rest } = crdOf("Old", {
    metadata: object({ ownerReferences: array(owner) }),
    port: { anyOf: [string, integer] },
    names: array(string),
  });
  const judge = await loadJudge(generate([{ ...rest, apiVersion: "apiextensions.k8s.io/v1beta1", spec }]).dir);
  const causesFor = (body) => fieldsAndReasons(judge(objectOf("Old", body)));
  assert.equal(causesFor({ port: null, extra: 1, metadata: { name: "a", extra: 1 } }), []);
  assert.equal(causesFor({ port: true }), ["<nil> FieldValueInvalid", "port FieldValueInvalid"]);
  assert.equal(causesFor({ names: null }), ["names FieldValueInvalid"]);
  assert.equal(causesFor({ names: ["a", 1] }), ["names FieldValueInvalid"]);
  const ownerReferences = [{ apiVersion: "v1", kind: "Pod", name: "a" }];
  assert.equal(causesFor({ metadata: { name: "a", ownerReferences } }), [
    "metadata.ownerReferences.uid FieldValueInvalid",
  ]);
});

test("kubernetesVersion chooses which formats count", async () => {
  const crd = crdOf("Later", {
    small: { ...integer, format: "int32" },
    float: { type: "number", format: "float" },
    short: { ...string, format: "k8s-short-name" },
    long: { ...string, format: "k8s-long-name" },
  });
  const refusedBy = async (kubernetesVersion) => {
    const judge = await loadJudge(generate([crd], { kubernetesVersion }).dir);
    assert.equal(judge(objectOf("Later", { small: -(2 ** 31), float: 1e38, short: "a", long: "a.b" })), []);
    return judge(objectOf("Later", { small: 2 ** 31, float: 1e39, short: "a.b", long: "A" })).map(({ field }) => field);
  };
  assert.equal(await refusedBy(undefined), []);
  assert.equal(await refusedBy("1.35"), ["short", "long"]);
  assert.equal(await refusedBy("1.36.2"), ["<nil>", "<nil>", "short", "long"]);
});

const twin = object({ twinField: string });
const family = once(() =>
  generate([
    crdOf("Addressed", { spec: object({ twin, a: ruled(string, { rule: "isIP(self)" }) }) }),
    crdOf("Matched", { spec: object({ twin, a: { ...string, pattern: "^a" } }) }),
    crdOf("Plain", { spec: object({ twin }) }),
    crdOf("Updated", { spec: ruled(string, { rule: "self == oldSelf" }) }),
  ]),
);

test("a kind imports only the runtime that it uses, although it shares a schema with others", () => {
  const partsIn = (kind) => {
    const source = `export * from "./out/example.com/v1/${kind}.js";`;
    const text = bundle(family().dir, source, { treeShaking: false, external: ["re2js"] });
    return ["re2js", "patterns/automaton", "cel/rules", "libraries/network", "libraries/url", "formats/email"].filter(
      (part) => text.includes(part),
    );
  };
  assert.equal(partsIn("Addressed"), ["cel/rules", "libraries/network"]);
  assert.equal(partsIn("Matched"), ["patterns/automaton"]);
  assert.equal(partsIn("Plain"), []);
  assert.equal(partsIn("Updated"), ["cel/rules"]);
});

test("twins are printed once, and a library that no rule calls is not emitted", () => {
  const schemas = Object.values(readTree(join(family().dir, "out", "_schemas")));
  assert.is(schemas.join("").match(/twinField/g).length, 1);
  assert.equal(Object.keys(readTree(join(family().dir, "out/_runtime/validation/kubernetes/cel/libraries"))), [
    "network.ts",
  ]);
});

test.run();
