import { existsSync } from "node:fs";
import { join } from "node:path";
import { validate } from "jukegen";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codes, errorsOf, footprint } from "../cli/support.js";
import { codegen, tempDir } from "../support/project.js";
import { crd, object, string } from "../support/schemas.js";
import { check, folder, onTerminal, SCHEMA } from "./gate.js";
import { BACKUP_CRD, validateJson, widget, WIDGET_CRD } from "./support.js";

test("each format names the file, line, column, object and field, and nothing is written", () => {
  const dir = folder({ "in/a.yaml": `${widget("size: 1", "good")}---\n${widget("ports:\n  - port: 1\n  - port: x")}` });
  const before = footprint(dir);
  const { status, stdout, problems } = validateJson(dir, ["in", ...SCHEMA]);
  const message = problems[0].message;
  const subject = { apiVersion: "example.com/v1", kind: "Widget", name: "w", field: "spec.ports[1].port" };
  const problem = { file: "in/a.yaml", line: 15, column: 7, ...subject, reason: "FieldValueTypeInvalid", message };
  assert.equal([status, JSON.parse(stdout)], [1, { checked: 2, problems: [problem], warnings: [], skipped: [] }]);

  const [sentence, summary] = [`Widget "w": spec.ports[1].port: ${message}`, "1 problem: 2 objects checked"];
  assert.is(codegen(dir, ["validate", "in", ...SCHEMA]).stdout, `in/a.yaml:15:7: ${sentence}\n${summary}\n`);
  assert.is(
    codegen(dir, ["validate", "in/*.yaml", ...SCHEMA, "--output", "github", "-q"]).stdout,
    `::error file=in/a.yaml,line=15,col=7,title=FieldValueTypeInvalid::${sentence}\n`,
  );
  assert.equal(footprint(dir), before);
});

test("a run shows every problem: past an unknown field, a repeated key, a broken document and a broken file", async () => {
  const { found, checked } = await check({
    "in/a.yaml": `${widget("sise: 1\nsize: 0\ndisk: a\ndisk: b")}---\nkind: [\n---\n${widget("ports:\n- name: a")}`,
    "in/b.json": '{ "apiVersion": ',
    "in/c.yaml": widget("size: {{ .Values.size }}"),
    "in/d.yaml": `${widget("size: 1")}---\n  disk: a\n---\nmetadata: {name: a}\nKind: Widget\napiVersion: v1\n`,
  });
  assert.equal(found, [
    "a.yaml:6:3 spec.sise UnknownField",
    "a.yaml:7:3 spec.size FieldValueInvalid",
    "a.yaml:9:3 spec.disk DuplicateField",
    "a.yaml:12:1 BadFile",
    "a.yaml:19:5 spec.ports[0].port FieldValueRequired",
    "b.json:1:17 BadFile",
    "c.yaml:6:9 BadFile",
    "d.yaml:8:3 apiVersion FieldValueRequired",
    "d.yaml:8:3 kind FieldValueRequired",
    "d.yaml:10:1 kind FieldValueRequired",
  ]);
  assert.is(checked, 3);
});

test("places hold in Lists, JSON, anchors, merges, keys with dots, and files however saved", async () => {
  const bad = widget("size: 0");
  const asJson =
    '{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "w"},\n "spec": {"size": 1, "size": 0}}';
  const { found } = await check({
    "in/1.yaml": `apiVersion: v1\nkind: List\nitems:\n- ${bad.replace(/\n(?=.)/g, "\n  ")}`,
    "in/2.json": `${asJson.replace('"size": 0', '"disk": ""')}\n${asJson}`,
    "in/3.yaml": widget("ports:\n- &web\n  port: x\n- <<: *web\n  name: a\n-\n- {name: a, port: 1.5}"),
    "in/4.yaml": widget("labels:\n  a: b\n  a.b: on\n  1.0: [x]"),
    "in/5.yaml": `\uFEFF# note\r\n---\r\n${bad.replaceAll("\n", "\r\n")}`,
    "in/6.yaml": Buffer.from(`\uFEFF${bad}`, "utf16le"),
    "in/7.yaml": `${widget("size: 1")}---\n\uFEFF${bad}`,
  });
  assert.equal(
    found.map((line) => line.replace(/ FieldValue\w+/, "")),
    [
      "1.yaml:9:5 spec.size",
      "2.json:4:22 spec.size DuplicateField",
      "2.json:4:22 spec.size",
      "3.yaml:6:3 spec.ports[2]",
      "3.yaml:8:5 spec.ports[0].port",
      "3.yaml:8:5 spec.ports[1].port",
      "3.yaml:12:15 spec.ports[3].port",
      "4.yaml:8:5 spec.labels.a.b",
      "4.yaml:9:5 spec.labels.1",
      "5.yaml:8:3 spec.size",
      "6.yaml:6:3 spec.size",
      "7.yaml:13:3 spec.size",
    ],
  );
});

test("an unknown kind or version names what exists, unless it is to be ignored", async () => {
  const unserved = crd("Widget", {}, { version: "v0", served: false });
  const good = widget("size: 1");
  const files = {
    "v0.json": unserved,
    "in/a.yaml": [
      good,
      good.replace("/v1", "/v0"),
      good.replace("Widget", "Widgt"),
      good.replace("Widget", "Pod"),
    ].join("---\n"),
  };
  const schema = (at) => [at("crd.json"), at("v0.json")];
  const { found, problems } = await check(files, (at) => ({ schema: schema(at) }));
  assert.equal(found, [
    "a.yaml:8:1 apiVersion UnknownKind",
    "a.yaml:16:1 kind UnknownKind",
    "a.yaml:23:1 kind UnknownKind",
  ]);
  assert.match(problems[0].message, /It exists in example.com\/v1$/);
  assert.match(problems[1].message, "Did you mean Widget?");
  assert.match(problems[2].message, "--ignore-missing-schemas");
  const ignoring = await check(files, (at) => ({ schema: schema(at), ignoreMissingSchemas: true }));
  assert.equal([ignoring.found, ignoring.checked, ignoring.withoutSchema], [[], 1, 3]);
});

const OTHER_FILES = {
  "in/Chart.yaml": "apiVersion: v2\nname: web\n",
  "in/values.yaml": "kind: Deployment\nimage: a\nimage: b\n",
  "in/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n",
  "in/patch.yaml": "- op: remove\n  path: /spec\n",
  "in/empty.yaml": "%YAML 1.2\n---\n# nothing\n",
};

test("other files are skipped and counted, and checking nothing is a failure", async () => {
  const dir = folder({ ...OTHER_FILES, "good.yaml": widget("size: 1") });
  const { status, stdout } = codegen(dir, ["validate", "in", "good.yaml", "./good.yaml", ...SCHEMA]);
  const named = Object.keys(OTHER_FILES).map((file) => `${file}:1:1: skipped: it holds no manifest\n`);
  const summary = "No problems: 1 object checked, 5 files without manifests skipped\n";
  assert.equal([status, stdout], [0, named.sort().join("") + summary]);
  const empty = validateJson(dir, ["-", ...SCHEMA], { input: "" });
  assert.equal([empty.status, empty.found], [1, ["<stdin>:1:1 NothingChecked"]]);
  assert.equal((await check(OTHER_FILES)).found, [":1:1 NothingChecked"]);
  const unknown = { "in/a.yaml": "apiVersion: v1\nkind: Pod\n" };
  assert.equal((await check(unknown, () => ({ ignoreMissingSchemas: true }))).found, [":1:1 NothingChecked"]);
  assert.equal((await check({})).found, [":1:1 BadFile"]);
  const array = await check({ "in/a.json": [{ apiVersion: "v1", kind: "Pod", metadata: {} }] });
  assert.equal(array.found, ["a.json:1:1 BadRequest"]);
  const map = await check({ "in/a.yaml": "a:\n  apiVersion: v1\n  kind: Pod\n  metadata: {name: a}\n" });
  assert.equal(map.found, ["a.yaml:1:1 BadRequest"]);
});

test("an empty pipe fails beside a path that passes", () => {
  const dir = folder({ "good.yaml": widget("size: 1") });
  const run = (input) => validateJson(dir, ["good.yaml", "-", ...SCHEMA], { input });
  assert.equal(run("").found, ["<stdin>:1:1 NothingChecked"]);
  // Helm prints this for a chart that renders nothing.
  assert.is(run("\n").status, 0);
  const { status, stdout } = codegen(dir, ["validate", "good.yaml", "--old", "-", ...SCHEMA], { input: "" });
  assert.is(status, 0);
  assert.match(stdout, "<stdin>:1:1: warning: is empty");
});

test("an object without a spec that lost both its apiVersion and its kind is no file to skip", async () => {
  const { found, left } = await check({
    "in/a.yaml": "metadata: {name: a}\ndata: {b: c}\n",
    "in/values.yaml": "kind: Deployment\ndata: {b: c}\n",
  });
  assert.equal(found, ["a.yaml:1:1 apiVersion FieldValueRequired", "a.yaml:1:1 kind FieldValueRequired"]);
  assert.equal(left, ["values.yaml:1 NoManifest"]);
});

test("bytes that are not UTF-8 are refused in a value, and pass in a comment", async () => {
  const latin1 = (text) => Buffer.from(text, "latin1");
  const { found } = await check({
    "in/a.yaml": latin1(`# café\n${widget("size: 1")}`),
    "in/b.yaml": latin1(widget("size: 1").replace("metadata:", "metadata:\n  annotations: {a: café}")),
  });
  assert.equal(found, ["b.yaml:4:23 BadFile"]);
});

test("a value that does not fit its tag gets a whole sentence", async () => {
  const { problems } = await check({ "in/a.yaml": widget("size: !!int big") });
  assert.match(problems[0].message, "cannot resolve a node. Mend");
});

test("a misspelt List or type is no file to skip, and a CRD's unreadable rule is named with no object", async () => {
  const spec = object({}, { "x-kubernetes-validations": [{ rule: "isCIDR(self" }] });
  const { found, warnings } = await check({
    "in/a.yaml": "apiVersion: v1\nkind: List\nitem: []\n",
    "in/b.yaml": "ApiVersion: v1\nKind: ConfigMap\n",
    "in/c.json": crd("Gadget", { spec }),
  });
  assert.match(found.at(-1), /^c.json:.*rule FieldValueInvalid$/);
  assert.equal(found.slice(0, -1), [
    "a.yaml:1:1 items BadRequest",
    "b.yaml:1:1 apiVersion FieldValueRequired",
    "b.yaml:1:1 kind FieldValueRequired",
  ]);
  assert.equal(warnings, []);
});

test("the schemas are those of the config's targets, and the CRDs among the manifests", async () => {
  const backup = "apiVersion: storage.example.com/v1\nkind: Backup\nmetadata: {name: b}\nspec: {volume: a}\n";
  const targets = [
    { input: "juju:3.6.14", out: "juju", baseUrl: "http://unused.invalid" },
    { input: "crd.json", out: "out", exclude: "**/Widget" },
  ];
  const input = [widget("size: 0"), backup, BACKUP_CRD].join("---\n");
  const dir = folder({ "jukegen.config.json": { targets }, "sub/keep": "" });
  const missing = "<stdin>:11:1 spec.target FieldValueRequired";
  assert.equal(validateJson(join(dir, "sub"), ["-"], { input }).found, [
    "<stdin>:6:3 spec.size FieldValueInvalid",
    missing,
  ]);
  assert.not.ok(existsSync(join(dir, "out")));
  assert.equal(validateJson(tempDir(), ["-"], { input }).found, ["<stdin>:2:1 kind UnknownKind", missing]);

  const newer = await check({
    "in/a.yaml": widget("colour: red"),
    "in/z.json": crd("Widget", { spec: object({ colour: string }) }),
  });
  assert.equal([newer.found, newer.checked], [[], 2]);
  const broken = await check({
    "in/a.yaml": BACKUP_CRD.replace("type: integer", "type: 7"),
    "in/b.yaml": widget("size: 0"),
  });
  assert.equal(
    broken.found.map((line) => line.split(" ")[0]),
    ["a.yaml:40:19", "b.yaml:6:3"],
  );
});

test("--old pairs objects by group, kind, namespace and name", async () => {
  const inSpace = (text, namespace) => text.replace("metadata:", `metadata:\n  namespace: ${namespace}`);
  const [a, b] = [widget("disk: a"), widget("disk: b")];
  const { found, updates, warnings } = await check(
    {
      "old/prod/w.yaml": inSpace(a, "default"),
      "old/test/w.yaml": b,
      "old/broken.yaml": "kind: [",
      "in/prod/w.yaml": b,
      "in/test/w.yaml": [b, inSpace(a, "other"), widget("disk: c", "new")].join("---\n"),
    },
    (at) => ({ old: at("old") }),
  );
  assert.equal(
    [found, updates, codes(warnings)],
    [["prod/w.yaml:6:3 spec.disk FieldValueInvalid"], 2, ["bad-old-file"]],
  );
  assert.equal(codes(await errorsOf(check({ "in/a.yaml": a }, (at) => ({ old: at("none") })))), ["unreadable-input"]);
});

test("bad usage is status 2, and says what to run", async () => {
  const dir = folder({ "a.yaml": widget("size: 1") });
  for (const [args, status, message] of [
    [["a.yaml"], 2, "codegen validate a.yaml --schema k8s:1.34.3"],
    [SCHEMA, 2, "no manifests were given"],
    [["a.yaml", "--output", "xml", "--scheme", "x"], 2, /Did you mean --schema[^]*--output must be/],
    [["a.yaml", "-o", "json"], 2, "Did you mean --output?"],
    [["-", "--schema", "-"], 2, "standard input can hold only one"],
    [["a.yaml", "--schema", "a.yaml"], 1, "holds no schema"],
  ]) {
    const result = codegen(dir, ["validate", ...args]);
    assert.equal([result.status, result.stdout], [status, ""], args.join(" "));
    assert.match(result.stderr, message);
  }
  assert.equal(codes(await errorsOf(validate({ paths: 1, scheme: "a" }))), ["bad-setting", "bad-setting"]);
});

test("a folder called validate is still an input of generating", () => {
  const targets = [{ input: "none", out: "by-config" }];
  const dir = folder({ "validate/crd.json": WIDGET_CRD, "a.yaml": widget("size: 1"), "c.json": { targets } });
  assert.is(codegen(dir, ["validate", "--out", "by-flag"]).status, 0);
  assert.is(codegen(dir, ["validate", "--config", "c.json"]).status, 0);
  for (const out of ["by-flag", "by-config"]) assert.ok(existsSync(join(dir, out, "example.com/v1/Widget.ts")));
  assert.is(validateJson(dir, ["a.yaml", "--schema", "validate"]).checked, 1);
});

test("a page or a snippet that was saved in a manifest's place is named as such", async () => {
  const { problems } = await check({
    "in/a.yaml": "```yaml\n" + widget("size: 1") + "```\n",
    "in/b.yaml": "<!DOCTYPE html>\n<html><body>Sign in</body></html>",
  });
  assert.match(problems.map(({ message }) => message).join("\n"), /^has a Markdown code fence.*\nis an HTML page.*$/);
});

test("the limits on input hold for a whole file, and hide no other file", async () => {
  const levels = Array.from({ length: 15 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]\n`);
  const { problems } = await check({
    "in/a.yaml": `---\nk0: &k0 x\n${levels.join("")}`.repeat(4),
    "in/b.yaml": widget(`a: ${"[".repeat(300)}${"]".repeat(300)}`),
    "in/c.yaml": widget("size: 0"),
  });
  assert.match(
    problems.map(({ message }) => message).join("\n"),
    /^has YAML aliases.*\nis nested deeper.*\nInvalid value: 0.*$/,
  );
});

test("a manifest's text stays text in every format", () => {
  const text = String.raw`a\n::error::b\r\e[2J%0A##[group]\u202e\x9b`;
  const dir = folder({ "::a,b.yaml": widget(`"${text}": 1`, `"${text}"`) });
  const outputs = ["text", "github", "json"].map(
    (format) => codegen(dir, ["validate", ".", "--output", format, "-q"]).stdout,
  );
  for (const output of outputs) {
    assert.match(output, /^([ -~]+\n){1,2}$/);
    assert.not.match(output, /##\[|^::(?!error file=%3A%3Aa%2Cb.yaml,line=\d)/m);
  }
  assert.match(outputs[1], "a%0A::error::b%0D\\x1b[2J%250A");
  assert.is(JSON.parse(outputs[2]).problems[0].name, "a\n::error::b\r\x1b[2J%0A##[group]\u202e\x9b");
});

test("a terminal is shown the line", () => {
  const { stdout } = onTerminal(folder({ "a.yaml": widget("size: 0 # too small") }), ["a.yaml", ...SCHEMA]);
  assert.match(stdout, /^a.yaml:6:3: .*\n {4}6 \|   size: 0 # too small\n {6}\|   \^\n1 problem/);
});

test("no value of a Secret is printed, wherever it lies and however it is broken", () => {
  const secret = (body) => `apiVersion: v1\nkind: Secret\nmetadata: {name: s}\n${body}\n`;
  const holder = crd("Holder", { spec: { type: "object", "x-kubernetes-preserve-unknown-fields": true, enum: [{}] } });
  const inside = '{apiVersion: v1, kind: Secret, data: {a: hunter2, b: 7654321, c: "' + "hunter2".repeat(99) + '"}}';
  const dir = folder({
    "holder.json": holder,
    "1.yaml": secret("stringData: {a: hunter2, a: hunter2}"),
    "2.yaml": secret("stringData:\n  a: *hunter2"),
    "3.yaml": secret("stringData:\n  a: !hunter2^ b"),
    "4.yaml": secret("stringData:\n  a: hunter2: b"),
    "5.yaml": secret("---\nstringData: {a: hunter2}"),
    "6.json": { apiVersion: "v1", kind: "List", items: [{ kind: "Secret", data: { a: "hunter2" } }, { kind: "A" }] },
    "7.yaml": `apiVersion: example.com/v1\nkind: Holder\nmetadata: {name: h}\nspec: ${inside}\n`,
    "8.yaml": secret("stringData:\n  a: |\n    hunter2\n---\n  b: hunter2\n c: hunter2"),
    "9.yaml": "{apiVersion: v1, kind: Secrett, metadata: {name: s}, spec: {a: hunter2}}",
    "10.yaml": widget(`labels: {a: 1, b: '{"kind": "Secret", "spec": {"a": "hunter2"}}'}`),
    "11.yaml": widget("size: 0 # was {kind: Secret, a: hunter2}"),
    "12.yaml": widget("extra: {data: {a: hunter2}}"),
    "13.yaml": `${widget("size: 1")}kind: Widget # hunter2\n`,
    "14.yaml": widget("size: hunter2: b"),
    "15.yaml": widget(`ports: '{"data": {"a": "hunter2"}, "kind": "Secret"}'`),
  });
  const { stdout, stderr } = onTerminal(dir, ["."]);
  for (let file = 1; file <= 15; file++) assert.match(stdout, new RegExp(`^${file}\\.\\w+:`, "m"));
  assert.not.match(stdout + stderr, /hunter2|7654321/);
});

test("no value of a Secret is printed from among the schemas or the old manifests", () => {
  const broken = (value) => `apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n  password: ${value}\n`;
  const values = ["*hunter2", "!hunter2^ b", "!hunter2!a b", "!!hunter2% b"];
  const files = Object.fromEntries(values.map((value, index) => [`${index}.yaml`, broken(value)]));
  const { stdout, stderr } = onTerminal(folder(files), [".", "--schema", ".", "--old", "."]);
  for (const file of Object.keys(files)) assert.is(stdout.split(`${file}:5:`).length - 1, 3, stdout);
  assert.not.match(stdout + stderr, "hunter2");
});

test("a line break in a file's name starts no command of a workflow", () => {
  const name = "a\n::error::b\n  ::add-mask::c.yaml";
  const dir = folder({ [`in/${name}`]: "a: [", [`crds/${name}`]: "kind: CustomResourceDefinition\na: [" });
  for (const schema of ["crds", "."]) {
    const { stdout, stderr } = codegen(dir, ["validate", "in", "--old", "in", "--schema", schema]);
    assert.match(stderr, "add-mask");
    assert.not.match(stdout + stderr, /^\s*::/m);
  }
});

test("checking loads no printer, and generating loads no checker of manifests", () => {
  const dir = folder({
    "a.yaml": widget("size: 1"),
    "spy.cjs": 'process.on("exit", () => console.log(Object.keys(require.cache).join()));',
  });
  const modulesOf = (args) => codegen(dir, args, { node: ["--require", "./spy.cjs"] }).stdout;
  const [checking, generating] = [modulesOf(["validate", "a.yaml", ...SCHEMA]), modulesOf(["crd.json", "-o", "out"])];
  const loads = (modules) => ["ts-morph", "check-manifests"].filter((name) => modules.includes(name));
  assert.equal([loads(checking), loads(generating)], [["check-manifests"], ["ts-morph"]]);
});

test.run();
