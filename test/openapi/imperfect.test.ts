import { join } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { assertLiterals } from "../support/literals.js";
import { mustCodegen, project, writeFiles } from "../support/project.js";
import { crd, integer, object, ref, string, swagger } from "../support/schemas.js";
import { ROOT, shared, sharedSuite } from "../support/shared.js";
import { COMPILERS, load, mustCompile } from "../support/typescript.js";

const test = suite("imperfect documents");

const TYPES = ["-o", "out", "--emit", "interfaces"];
const stderrOf = (files) => mustCodegen(project(files), [...Object.keys(files), ...TYPES]).stderr;

test("a partial ObjectMeta in the input does not narrow a CRD's metadata", () => {
  const dir = project();
  mustCodegen(dir, [join(ROOT, "inputs", "backup-crd.yaml"), join(ROOT, "inputs", "mail-openapi.json"), ...TYPES]);
  const owner = { apiVersion: "v1", kind: "Pod", name: "a", uid: "1" };
  const probe = (value, fits) => ({ label: "meta", module: "out/meta/v1", type: "ObjectMeta", value, fits });
  assertLiterals(dir, [
    probe({ annotations: {}, finalizers: [], ownerReferences: [owner], deletionTimestamp: "" }, true),
    probe({ nam: "" }, false),
  ]);
});

test("two packages in one folder are named in the warning, which does not blame letter case", () => {
  const { stderr } = mustCodegen(project(), [
    join(ROOT, "test", "cases", "openapi2-package-shares-folder", "inputs"),
    "-o",
    "out",
  ]);
  assert.match(stderr, "io.k8s.api.core.v1.Volume and v1.Volume");
  assert.not.match(stderr, "case\n");
});

test("two APIs that give one name different meanings get a warning", () => {
  const [a, b] = [string, integer].map((code) => swagger({ Error: object({ code }) }));
  assert.match(stderrOf({ "a.json": a, "b.json": b }), /warning: .*Error differs from the one in/);
  assert.is(stderrOf({ "a.json": a, "b.json": a }), "");
});

test("unmarked kinds, a skipped XRD and missing enums are pointed out", () => {
  const xrd = {
    apiVersion: "apiextensions.crossplane.io/v1",
    kind: "CompositeResourceDefinition",
    metadata: { name: "xdbs.example.com" },
    spec: {},
  };
  assert.match(
    stderrOf({ "a.json": swagger({ "v1.Task": object({ apiVersion: string, kind: string }) }) }),
    /v1\.Task has apiVersion and kind, but the document marks no kinds/,
  );
  assert.match(stderrOf({ "a.json": [crd("Widget", {}), xrd] }), /warning: .*XRD.*xdbs\.example\.com was skipped/);
  const pod = (restartPolicy) => ({ "a.json": swagger({ "io.k8s.api.core.v1.PodSpec": object({ restartPolicy }) }) });
  assert.match(stderrOf(pod(string)), "lists no enums");
  assert.is(stderrOf(pod({ ...string, enum: ["Always"] })), "");
});

test("a discriminator that cannot select a subtype has a warning", () => {
  const family = (kind, discriminator) => ({
    "a.json": swagger({ Pet: object({ kind }, { discriminator }), Cat: { allOf: [ref("Pet"), object({})] } }),
  });
  assert.is(stderrOf(family(string, "kind")), "");
  assert.match(stderrOf(family({ ...string, enum: ["cat"] }, "kind")), /no value of kind selects a subtype of Pet/);
  assert.match(
    stderrOf(family(string, { propertyName: "kind", mapping: { cat: "Cat", dog: "Dgo" } })),
    /Pet\/discriminator: the mapping to "Dgo" leads to no definition/,
  );
});

test("a note says when one extension decides the dialect", () => {
  const tags = { type: "array", items: string, "x-kubernetes-list-type": "set" };
  assert.match(stderrOf({ "a.json": swagger({ Pet: object({ tags }) }) }), /note: .*x-kubernetes-list-type makes this/);
});

test("a misspelt or misplaced key of an operation has a warning", () => {
  const post = { requestbody: {}, "x-own": 1, responses: { 200: { description: "", schema: string } } };
  const dir = project({ "a.json": { openapi: "3.0.3", paths: { "/a": { post } } } });
  const { stderr } = mustCodegen(dir, ["a.json", "--operations", ...TYPES]);
  assert.match(stderr, /post\/requestbody: .*\n.*"requestBody"/);
  assert.match(stderr, /200\/schema: .*\n.*under "content"/);
  assert.not.match(stderr, "x-own");
});

test("a named object that is nullable passes null, and no other does", async () => {
  const dir = project({
    "a.json": swagger({ Maybe: object({ a: string }, { "x-nullable": true }), Surely: object({ a: string }) }),
    "main.ts": `import { Maybe, Surely } from "./out/definitions/index.js";
      export function use(one: unknown, other: unknown) {
        Maybe.validate(one);
        Surely.validate(other);
        // @ts-expect-error: it may be null
        return [one?.a, other.a, one.a];
      }`,
  });
  mustCodegen(dir, ["a.json", "-o", "out"]);
  for (const compiler of COMPILERS) mustCompile(dir, { compiler });
  const { Maybe, Surely } = await load(dir, 'export * from "./out/definitions/index.js";');
  assert.equal(Maybe["~standard"].validate(null), { value: null });
  for (const wrong of [() => Surely.validate(null), () => Maybe.validate({ a: 1 })]) assert.throws(wrong, /invalid/);
});

test("inheritance in a document with kinds has a warning, at any depth", () => {
  const mark = { "x-kubernetes-group-version-kind": [{ group: "example.com", version: "v1", kind: "A" }] };
  const A = object({ spec: { allOf: [ref("B"), object({ more: string })] } }, mark);
  assert.match(
    stderrOf({ "a.json": swagger({ A, B: object({ b: string }) }) }),
    /A\/properties\/spec: this is put together/,
  );
});

test("the run in which a package gains a kind says that its types move, and later runs do not", () => {
  const line = { "com.example.shop.api.v2.Line": object({ count: integer }) };
  const mark = { "x-kubernetes-group-version-kind": [{ group: "shop.example.com", version: "v2", kind: "Cart" }] };
  const cart = { "com.example.shop.api.v2.Cart": object({ line: ref("com.example.shop.api.v2.Line") }, mark) };
  const dir = project();
  const run = (definitions) =>
    mustCodegen(writeFiles(dir, { "a.json": swagger(definitions) }), ["a.json", ...TYPES]).stderr;
  assert.is(run(line), "");
  assert.match(run({ ...line, ...cart }), "move from example.com/shop/api/v2 to shop.example.com/v2");
  assert.is(run({ ...line, ...cart }), "");
});

test.run();

sharedSuite("KubeVirt beside Kubernetes", (real) => {
  real("compiles and loads, though both have a package that goes to v1/", async () => {
    const dir = project();
    const inputs = [shared("corpus", "openapi", "kubevirt.json"), shared("corpus", "kubernetes", "swagger-1.34.json")];
    mustCodegen(dir, [...inputs, "-o", "out"]);
    mustCompile(dir, { include: ["out/v1/index.ts"] });
    const { Volume, V1Volume } = await load(dir, 'export { Volume, V1Volume } from "./out/v1/index.js";');
    Volume.validate({ name: "a", hostPath: { path: "/" } });
    assert.throws(() => V1Volume.validate({ name: "a", hostPath: { path: "/" } }));
  });
});
