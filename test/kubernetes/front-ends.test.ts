import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { readDocs } from "../../generator/front-ends/json-schema/docs.js";
import { assertLiterals } from "../support/literals.js";
import { codegen, project, readTree } from "../support/project.js";
import { array, crd, integer, object, ref, string, swagger } from "../support/schemas.js";

function run(files, ...flags) {
  const dir = project(files);
  const result = codegen(dir, [...Object.keys(files), "--out", "out", ...flags]);
  return { dir, ...result, tree: existsSync(join(dir, "out")) ? readTree(join(dir, "out")) : undefined };
}

function assertRefused(files, ...parts) {
  const { status, stderr, tree } = run(files);
  assert.is(status, 1);
  for (const part of parts) assert.match(stderr, part);
  assert.not.match(stderr, /^\s+at .*:\d+:\d+/m);
  assert.is(tree, undefined);
}

const widget = crd("Widget", { spec: object({ size: integer }) });
const WIDGET = "example.com/v1/Widget.ts";

test("a dangling or circular $ref is refused with its place", () => {
  assertRefused(
    { "a.json": swagger({ "x.A": object({ b: ref("x.B") }) }) },
    "a.json",
    "/definitions/x.A/properties/b/$ref",
    "x.B",
  );
  assertRefused({ "a.json": swagger({ "x.A": ref("x.B"), "x.B": ref("x.A") }) }, "/definitions/x.A/$ref");
  assertRefused(
    { "a.json": swagger({ "x.A": array({ $ref: "other.json#/definitions/B" }) }) },
    "other.json is not a file",
  );
  assertRefused(
    { "a.json": swagger({ "x.A": { anyOf: [ref("x.A"), string] } }) },
    "/definitions/x.A",
    "is defined as itself",
  );
  assertRefused({ "a.json": crd("Widget", { spec: ref("B") }) }, "a CRD cannot hold $ref");
});

test("every malformed keyword of a run is reported", () => {
  const spec = object({ a: { type: "text" }, b: { ...string, maxLength: "9" }, c: "string" }, { required: true });
  assertRefused(
    { "a.json": crd("Widget", { spec }) },
    "properties/a/type",
    "properties/b/maxLength",
    "properties/c: expected an object",
    "spec/required",
  );
  assertRefused({ "a.json": { ...widget, spec: { names: {} } } }, "/spec/group", "/spec/names/kind");
});

test("a slip in a CRD is never silent", () => {
  assert.match(
    run({ "a.json": crd("Widget", { spec: { type: "object", propertes: {} } }) }).stderr,
    /warning.*spec\/propertes.*"properties"/s,
  );
  assert.match(
    run({ "a.json": crd("Widget", {}, { schema: { openApiV3Schema: {} } }) }).stderr,
    /warning.*no schema.openAPIV3Schema/,
  );
  assertRefused({ "a.json": [widget, { ...crd("Gadget", {}), kind: "CustomResourceDefintion" }] }, "/1/kind");
});

test("a file that is no schema, and an input with no types, are refused", () => {
  assertRefused({ "a.json": widget, "b.json": { apiVersion: "v1", kind: "Service" } }, "b.json", "no schema");
  assertRefused({ "a.json": swagger({}) }, "a.json", "no types");
});

test("the same CRD twice is one, and two that differ name both files", () => {
  const installed = { ...widget, metadata: { ...widget.metadata, uid: "1" }, status: { storedVersions: ["v1"] } };
  assert.is(run({ "a.json": widget, "b.json": installed }).tree[WIDGET], run({ "a.json": widget }).tree[WIDGET]);
  assertRefused(
    { "a.json": widget, "b.json": crd("Widget", { spec: object({ size: string }) }) },
    "a.json",
    "b.json",
    "Widget",
  );
});

test("a server's own list has items with no apiVersion or kind", () => {
  const list = { apiVersion: widget.apiVersion, kind: "CustomResourceDefinitionList", items: [{ spec: widget.spec }] };
  assert.is(run({ "a.json": list }).tree[WIDGET], run({ "a.json": widget }).tree[WIDGET]);
});

test("a v1beta1 CRD keeps unknown fields unless it says otherwise, and may have no schema", () => {
  const old = (kind, more) => ({
    apiVersion: "apiextensions.k8s.io/v1beta1",
    kind: "CustomResourceDefinition",
    spec: { group: "example.com", version: "v1", names: { kind, plural: "all" }, ...more },
  });
  const validation = { openAPIV3Schema: { properties: { spec: { properties: { size: integer } } } } };
  const { dir } = run(
    {
      "a.json": [old("Open", { validation }), old("Pruned", { validation, preserveUnknownFields: false }), old("Free")],
    },
    "--emit",
    "interfaces",
  );
  const probe = (type, spec, fits) => ({ label: type, module: "out/example.com/v1", type, value: { spec }, fits });
  assertLiterals(dir, [
    probe("Open", { size: 1, extra: 1 }, true),
    probe("Open", { size: "1" }, false),
    probe("Pruned", { size: 1 }, true),
    probe("Pruned", { extra: 1 }, false),
    probe("Free", [1], true),
  ]);
});

test("a deprecated version is marked, with its warning", () => {
  const { tree } = run({ "a.json": crd("Widget", {}, { deprecated: true, deprecationWarning: "Use v2." }) });
  assert.match(tree[WIDGET], /@deprecated Use v2\.\n \*\/\nexport interface IWidget /);
  assert.match(tree[WIDGET], /@deprecated Use v2\.\n \*\/\nexport class Widget /);
});

test("a zero value is a default in a CRD, and none in a schema made from Go", () => {
  const properties = { name: { ...string, default: "" }, protocol: { ...string, default: "TCP" } };
  const defaults = (text) => text.match(/@default .*/g);
  assert.equal(defaults(run({ "a.json": crd("Widget", properties) }).tree[WIDGET]), ['@default ""', '@default "TCP"']);
  assert.equal(
    defaults(run({ "a.json": swagger({ "io.k8s.api.core.v1.Port": object(properties) }) }).tree["v1/Port.ts"]),
    ['@default "TCP"'],
  );
});

test("the description of a list's items is kept beside the list's", () => {
  const hosts = array({ ...string, description: "A DNS name." }, { description: "Where to send." });
  assert.match(run({ "a.json": crd("Widget", { hosts }) }).tree[WIDGET], /Where to send\.\n +\*\n +\* A DNS name\./);
});

test("a CRD takes the place of the definition that a server publishes for it", () => {
  const mark = { "x-kubernetes-group-version-kind": [{ group: "example.com", version: "v1", kind: "Widget" }] };
  const published = swagger({ "com.example.v1.Widget": object({ stale: string }, mark) });
  const text = run({ "a.json": published, "b.json": widget }).tree[WIDGET];
  assert.match(text, "Widget as ComExampleV1Widget");
  assert.match(text, "size?: number");
  assert.not.match(text, "stale");
});

test("of two copies of a definition the fuller is used, with a warning if fields are lost", () => {
  const [small, large, other] = [{ a: string }, { a: string, b: string }, { c: string }].map((fields) =>
    swagger({ "x.y.T": object(fields) }),
  );
  const fuller = run({ "a.json": small, "b.json": large });
  assert.match(fuller.tree["y.x/T.ts"], "b?: string");
  assert.not.match(fuller.stderr, "warning");
  assert.match(run({ "a.json": large, "b.json": other }).stderr, /warning.*b\.json.*a\.json/s);
});

test("a $ref may be percent-encoded, and a union may hold itself in a list", () => {
  const { dir } = run({
    "a.json": swagger({
      "x.y.A B": { oneOf: [string, array(ref("x.y.A%20B"))] },
      "x.y.T": object({ tree: ref("x.y.A%20B") }),
    }),
  });
  const probe = (tree, fits) => ({ label: "T", module: "out/y.x/T", type: "IT", value: { tree }, fits });
  assertLiterals(dir, [probe(["a", ["b"]], true), probe([[1]], false)]);
});

test("OpenAPI 3.1 has lists of types and constants", () => {
  const schemas = {
    "x.y.T": object({ a: { type: ["string", "null"] }, b: { const: 1 }, c: { oneOf: [string, array(string)] } }),
  };
  const { dir } = run({ "a.json": { openapi: "3.1.0", components: { schemas } } });
  const probe = (value, fits) => ({ label: "T", module: "out/y.x/T", type: "IT", value, fits });
  assertLiterals(dir, [
    probe({ a: null, b: 1, c: ["a"] }, true),
    probe({ a: 1 }, false),
    probe({ b: 2 }, false),
    probe({ c: 1 }, false),
  ]);
});

test("only a notice about the thing itself is a deprecation", () => {
  const real = [
    "Deprecated: use size.",
    "The old size. Deprecated. It has no effect.",
    "Size of it.\n\nDEPRECATED - use size",
    "The count. This field is deprecated in favour of size.",
    "oldSize is a deprecated alias for size.",
    "(Deprecated) The old size.",
  ];
  const others = [
    "deprecated indicates that this version is going away.",
    "Deprecated marks a version as old.",
    "One of Retain and Recycle (deprecated).",
    "Replaces the annotation, which is deprecated.",
    'The kind of address.\n\nPossible enum values:\n - `"Name"` is a name. Deprecated: use IP.',
  ];
  assert.equal(
    [...real, ...others].filter((text) => readDocs(text).deprecated !== undefined),
    real,
  );
});

test.run();
