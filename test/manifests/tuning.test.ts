import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { stringify } from "yaml";
import { codegen } from "../support/project.js";
import { crd, object, string } from "../support/schemas.js";
import { check, folder, SCHEMA } from "./gate.js";
import { validateJson, widget } from "./support.js";

const [GOOD, BAD] = [widget("size: 1", "good"), widget("size: 0")];
const LAMP = "apiVersion: lights.example.com/v1\nkind: Lamp\nmetadata: {name: desk}\n";
const SOPS = 'sops:\n  mac: ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]\n  version: "3.9.0"\n';

test("every format has the warnings and names what is skipped, and only a flag makes a warning fail", () => {
  const dir = folder({ "a.yaml": [GOOD, LAMP, GOOD].join("---\n# note\n") });
  const args = ["a.yaml", ...SCHEMA, "--ignore-missing-schemas"];
  const message = "the same object is also at a.yaml:1, and the last one replaces the others";
  const { status, stdout } = validateJson(dir, args);
  const subject = { apiVersion: "example.com/v1", kind: "Widget", name: "good", field: "" };
  assert.is(status, 0);
  assert.equal(JSON.parse(stdout), {
    checked: 2,
    problems: [],
    warnings: [{ file: "a.yaml", line: 14, column: 1, ...subject, reason: "DuplicateObject", message }],
    skipped: [
      {
        file: "a.yaml",
        line: 9,
        apiVersion: "lights.example.com/v1",
        kind: "Lamp",
        name: "desk",
        reason: "UnknownKind",
      },
    ],
  });
  const [lamp, twice] = ['Lamp "desk": there is no schema for its kind and version', `Widget "good": ${message}`];
  const counts = "2 objects checked, 1 object without a schema skipped\n";
  assert.equal(codegen(dir, ["validate", ...args]), {
    status: 0,
    stdout: `a.yaml:9:1: skipped: ${lamp}\na.yaml:14:1: warning: ${twice}\nNo problems, 1 warning: ${counts}`,
    stderr: "note: judged as Kubernetes 1.34, the default\n",
  });
  assert.equal(
    codegen(dir, ["validate", ...args, "--output", "github", "--fail-on-warnings", "--kubernetes-version", "1.31"]),
    {
      status: 1,
      stdout: `::notice file=a.yaml,line=9,col=1,title=UnknownKind::skipped: ${lamp}
::warning file=a.yaml,line=14,col=1,title=DuplicateObject::${twice}
No problems, 1 warning with --fail-on-warnings: ${counts}`,
      stderr: "note: judged as Kubernetes 1.31\n",
    },
  );
});

test("an object is a duplicate only in its own stream and namespace, and with a name", async () => {
  const elsewhere = GOOD.replace("metadata:", "metadata:\n  namespace: other");
  const unnamed = GOOD.replace("name:", "generateName:");
  const files = { "in/a.yaml": [GOOD, elsewhere, unnamed, unnamed].join("---\n"), "in/b.yaml": GOOD };
  const { ok, warned } = await check(files, () => ({ failOnWarnings: true }));
  assert.equal([ok, warned], [true, []]);
});

test("a warning of the server's is placed at its line, and one about the old files never fails", async () => {
  const deprecated = crd("Widget", {}, { version: "v0" });
  deprecated.spec.versions[0].deprecated = true;
  const files = { "v0.json": deprecated, "old/a.yaml": "kind: [", "in/b.yaml": GOOD };
  const options = (at) => ({ schema: [at("crd.json"), at("v0.json")], old: at("old"), failOnWarnings: true });
  const old = await check(files, options);
  assert.equal(
    [old.ok, old.warnings.map(({ reason, code }) => [reason, code])],
    [true, [["BadOldFile", "bad-old-file"]]],
  );
  const text = "kind: Widget\napiVersion: example.com/v0\nmetadata: {name: a}\n";
  const { ok, found, warned, warnings } = await check({ ...files, "in/a.yaml": text }, options);
  assert.equal([ok, found, warned[0]], [false, [], "a.yaml:2:1 apiVersion DeprecatedVersion"]);
  assert.equal([warnings[0].severity, warnings[0].code, warnings[0].at.line], ["warning", "DeprecatedVersion", 2]);
});

test("with ignoreMissingSchemas, an unknown version of a known CRD is a warning", async () => {
  const files = { "in/a.yaml": `${GOOD}---\n${widget("size: 1").replace("/v1", "/v2")}` };
  const { ok, warned, left } = await check(files, () => ({ ignoreMissingSchemas: true }));
  assert.equal([ok, warned, left], [true, ["a.yaml:8:1 apiVersion UnknownVersion"], ["a.yaml:8 UnknownKind"]]);
});

test("skip takes the globs of include, and a skipped CRD still gives its schema", async () => {
  const files = { "in/a.yaml": `${GOOD}---\n${LAMP}---\napiVersion: v1\nkind: Pod\n` };
  for (const skip of [
    ["Lamp", "core"],
    ["lights.*", "v1/Pod"],
    ["lights.example.com/v1", "core/v1/Pod"],
    ["{*.example.com,core}/{Lamp,Pod}"],
  ]) {
    const { found, left } = await check(files, () => ({ skip }));
    assert.equal([found, left], [[], ["a.yaml:8 ExcludedKind", "a.yaml:12 ExcludedKind"]], skip.join());
  }
  assert.equal((await check(files, () => ({ skip: "*" }))).found, [":1:1 NothingChecked"]);
  const withCrd = {
    "in/a.yaml": widget("colour: red"),
    "in/b.json": crd("Widget", { spec: object({ colour: string }) }),
  };
  const { found, checked } = await check(withCrd, () => ({ skip: "CustomResourceDefinition" }));
  assert.equal([found, checked], [[], 1]);
});

test("a path with ! leaves out a file, a folder or a glob's matches", async () => {
  const files = { "in/a.yaml": GOOD, "in/vendor/deep/b.yaml": "{{", "in/c.patch.yaml": BAD };
  const left = ["c.patch.yaml:1 ExcludedFile", "vendor/deep/b.yaml:1 ExcludedFile"];
  const outside = await check(files, (at) => ({ paths: [`!${at("in/vendor")}`, at("in"), "!**/*.patch.yaml"] }));
  assert.equal([outside.found, outside.left], [[], left]);
  const dir = folder(files);
  const { status, skipped } = validateJson(dir, ["./in", "!./in/vendor/", "!in/*.patch.yaml", ...SCHEMA]);
  assert.equal([status, skipped.length], [0, 2]);
  assert.is(codegen(dir, ["validate", "!in", ...SCHEMA]).status, 2);
});

test("a comment waives the problems and warnings of its line, and they are counted", async () => {
  const { found, warned, left, waived } = await check({
    "in/a.yaml": widget("size: 0 # jukegen-ignore: set by a patch\nsise: 1\nports: | #jukegen-ignore\n  text"),
    "in/b.yaml": widget('size: "a # jukegen-ignore"\nsise: 1 # jukegen-ignored\n# jukegen-ignore\nports: 1'),
    "in/c.yaml": `${GOOD}---\n${GOOD.replace("\n", " # jukegen-ignore\n")}---\n${LAMP.replace("Lamp", "Lamp # jukegen-ignore")}`,
    "in/d.yaml": widget("size: [a?] # jukegen-ignore"),
  });
  assert.equal(
    found.map((line) => line.split(" ")[0]),
    ["a.yaml:7:3", "b.yaml:6:3", "b.yaml:7:3", "b.yaml:9:3", "d.yaml:6:11"],
  );
  assert.equal([warned, left, waived], [[], ["c.yaml:15 UnknownKind"], 4]);
});

test("an object that SOPS encrypted is named and does not fail, even alone", async () => {
  const encrypted = widget("size: ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:int]") + SOPS;
  const { ok, checked, left } = await check({ "in/a.yaml": encrypted });
  assert.equal([ok, checked, left], [true, 0, ["a.yaml:1 Encrypted"]]);
  assert.equal((await check({ "in/a.yaml": `${GOOD}sops: {}` })).found, ["a.yaml:7:1 sops UnknownField"]);
  const { updates } = await check({ "in/a.yaml": widget("disk: a"), "old/a.yaml": encrypted }, (at) => ({
    old: at("old"),
  }));
  assert.is(updates, 0);
});

const RENDERED = `Pulled: registry.example/charts/web:1.0.0
Digest: sha256:0000
---
# Source: web/crds/all.yaml
${GOOD}---
${widget("size: 0", "second")}---
# Source: web/templates/widget.yaml
${BAD}---
# Source: web/charts/db/templates/broken.yaml
a: [b?]
---
${widget("size: 0", "appended")}`;

test("Helm's output is placed in its templates when it is piped, and in its file when it is saved", () => {
  const dir = folder({ "saved.yaml": RENDERED });
  const places = (args) =>
    validateJson(dir, [...args, ...SCHEMA], { input: RENDERED }).found.map((line) => line.split(" ")[0]);
  const piped = [
    "web/crds/all.yaml:13:3",
    "web/templates/widget.yaml:6:3",
    "web/charts/db/templates/broken.yaml:1:6",
    "<stdin>:35:3",
  ];
  assert.equal(places(["-"]), piped);
  assert.equal(places(["-", "!web/charts", "!**/crds/*"]), [piped[1], piped[3]]);
  assert.equal(places(["saved.yaml"]), ["saved.yaml:17:3", "saved.yaml:25:3", "saved.yaml:28:6", "saved.yaml:35:3"]);
});

test("an annotation names a file from the root of the repository", () => {
  const dir = folder({ "ops/a.yaml": BAD, "ops/charts/site/Chart.yaml": "apiVersion: v2\nname: web\n" });
  const args = ["validate", "a.yaml", "-", "--schema", "../crd.json", "--output", "github", "-q"];
  const { stdout } = codegen(join(dir, "ops"), args, { input: RENDERED, env: { GITHUB_WORKSPACE: dir } });
  assert.equal(stdout.match(/(?<=^::error )(file=[^,]*|title=\w+::\S+)/gm), [
    "file=ops/a.yaml",
    "file=ops/charts/site/crds/all.yaml",
    "file=ops/charts/site/templates/widget.yaml",
    "file=ops/charts/site/charts/db/templates/broken.yaml",
    "title=FieldValueInvalid::<stdin>:35:3:",
  ]);
});

test("an unknown field is told what it may stand for", async () => {
  const text = widget("Size: 1\nport: 1\ncolour: red\nports:\n- {port: 1, nmae: a, disk: b}") + "disk: a\n";
  const { problems } = await check({ "in/a.yaml": text });
  assert.equal(
    problems.map(({ message }) => message.split('". ')[1]),
    [
      'Did you mean "size"?',
      'Did you mean "ports"?',
      undefined,
      'Did you mean "name"?',
      "Did you mean to indent it less?",
      'Did you mean to put it inside "spec"?',
    ],
  );
});

test("a CRD is judged and counted with no schema for CRDs, and each mistake is told once", async () => {
  const ruled = (rule, more) =>
    crd("Gadget", { spec: object({ mode: string, ...more }, { "x-kubernetes-validations": [{ rule }] }) });
  const tags = { type: "array", items: { ...string, maxLenght: 3 } };
  const files = {
    "in/a.yaml": stringify(ruled("has(self.mdoe)", { tags })),
    "in/b.yaml": "apiVersion: example.com/v1\nkind: Gadget\nmetadata: {name: g}\n",
  };
  const lineOf = (word) => files["in/a.yaml"].split("\n").findIndex((line) => line.includes(word)) + 1;
  const { problems, warnings, checked } = await check(files, (at) => ({ schema: at("in") }));
  assert.equal(
    [problems.map(({ line }) => line), warnings.map(({ line }) => line), checked],
    [[lineOf("mdoe")], [lineOf("maxLenght")], 2],
  );

  const old = ruled("has(self.mode)");
  const changed = await check(
    { "old/a.json": old, "in/a.json": { ...old, spec: { ...old.spec, scope: "Cluster" } } },
    (at) => ({ old: at("old") }),
  );
  assert.equal([changed.problems.map(({ field }) => field), changed.updates], [["spec.scope"], 1]);
});

test("among many old objects of one name, each finds its own, even in a file that was renamed", async () => {
  const clusters = Array.from({ length: 50 }, (_, index) => `c${index}`);
  const files = clusters.flatMap((name, index) => [
    [`old/${name}/w.yaml`, widget(`disk: ${name}`)],
    [`in/${name}/${index % 2 ? "w" : "renamed"}.yaml`, widget(`disk: ${name}`)],
  ]);
  const { found, updates } = await check(Object.fromEntries(files), (at) => ({ old: at("old") }));
  assert.equal([found, updates], [[], 50]);
});

test("a hidden file or folder is named as skipped, unless its own path has it checked", async () => {
  const ofTools = { "in/.git/a.json": "{}", "in/._a.yaml": "x", "in/.#a.yaml": "x", "in/.gitignore": "x" };
  const files = { "in/a.yaml": GOOD, "in/.b.yaml": BAD, "in/sub/.k8s/c.yaml": BAD, ...ofTools };
  const passedOver = await check(files);
  assert.equal([passedOver.ok, passedOver.left], [true, [".b.yaml:1 Hidden", "sub/.k8s:1 Hidden"]]);
  const named = await check(files, (at) => ({ paths: ["in", "in/.b.yaml", "in/sub/.k8s/"].map(at) }));
  assert.equal([named.problems.length, named.left], [2, []]);
  assert.match(
    codegen(folder(files), ["validate", "in", ...SCHEMA]).stdout,
    "1 object checked, 2 hidden paths skipped",
  );
});

test.run();
